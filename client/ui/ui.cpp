#include "client/ui/ui.h"

#include "client/ui/imgui_colour.h"
#include "client/view/art.h"

#include <utility>

namespace marble::client {
namespace {

std::shared_ptr<void> make_context() {
    std::shared_ptr<void> context{ImGui::CreateContext(), ImGui::DestroyContext};
    ImGui::GetIO().IniFilename = nullptr;
    return context;
}

void apply_theme(float scale) {
    ImGuiStyle style;
    style.WindowPadding = {22, 18};
    style.WindowRounding = 12;
    style.WindowBorderSize = 0;
    style.FramePadding = {10, 5};
    style.FrameRounding = 6;
    style.ItemSpacing = {8, 4};
    style.ScrollbarSize = 16;
    style.ScaleAllSizes(scale);
    for (const auto& [part, tint] : {std::pair{ImGuiCol_WindowBg, to_imgui_colour(rgb::sheet, 0.95F)},
                                     {ImGuiCol_Text, to_imgui_colour(rgb::text)},
                                     {ImGuiCol_TextDisabled, to_imgui_colour(0x77829f)},
                                     {ImGuiCol_FrameBg, to_imgui_colour(rgb::panel)},
                                     {ImGuiCol_TextSelectedBg, to_imgui_colour(0x4d5f9c)},
                                     {ImGuiCol_ScrollbarBg, to_imgui_colour(rgb::panel, 0)},
                                     {ImGuiCol_ScrollbarGrab, to_imgui_colour(0x4d5880)},
                                     {ImGuiCol_NavHighlight, to_imgui_colour(rgb::panel, 0)}}) {
        style.Colors[part] = ImGui::ColorConvertU32ToFloat4(tint);
    }
    ImGui::GetStyle() = style;
}

} // namespace

Ui::Ui(RenderTarget& target, Canvas& canvas, Fonts& fonts)
    : target_(target), canvas_(canvas), context_(make_context()), painter_(fonts), stars_(paint_star()) {}

void Ui::handle(const InputEvent& event) {
    constexpr float touch_slop = 10;
    input_.handle(event, touch_slop * canvas_.scale());
}

void Ui::drop_input() {
    input_.drop_keys();
    input_.drop_touch();
    ++page_number_;
    settling_ = settling_time;
    typing_ = false;
}

void Ui::begin_frame(MenuMove move, bool for_fingers, Time now) {
    ImGuiIO& io = ImGui::GetIO();
    io.DisplaySize = {target_.size().x, target_.size().y};
    io.DeltaTime = std::max(
        std::chrono::duration<float>{now - std::exchange(last_frame_, now).value_or(now)}.count(), 0.001F);
    painter_.prepare(canvas_.scale());
    apply_theme(canvas_.scale());

    input_.feed();
    move_ = move;
    for_fingers_ = for_fingers;
    drag_ = input_.take_drag();
    typing_ = used_ = false;
    ImGui::NewFrame();
}

void Ui::end_frame() {
    settling_ = typing_ && used_ ? settling_time : std::max(settling_ - 1, 0);
    ImGui::Render();
    canvas_.flush();
    painter_.draw(target_);
    drawings_.clear();
}

} // namespace marble::client
