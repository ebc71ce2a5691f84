#include "client/ui/form.h"

#include "client/platform/browser.h"
#include "client/ui/imgui_colour.h"
#include "client/ui/imgui_versions.h"
#include "common/text/encoding.h"

#include <imgui_internal.h>

#include <algorithm>
#include <utility>

namespace marble::client {
namespace {

constexpr float row_height = 38;
constexpr float finger_row_height = 50;
/// In a low window the rows are lower, so that the menu of a game needs no scrolling.
constexpr float least_row_height = 28;
constexpr float screen_margin = 8;
constexpr float row_padding = 14;

constexpr std::string_view letters =
    "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz 0123456789.:-_[]!?";

ImFont* font(TextSize size) {
    return ImGui::GetIO().Fonts->Fonts[static_cast<int>(size)];
}

ImVec2 extent_of(std::string_view text, TextSize size) {
    return text.empty() ? ImVec2{}
                        : font(size)->CalcTextSizeA(size_of(font(size)), FLT_MAX, 0, text.data(),
                                                    text.data() + text.size());
}

/// Returns how many bytes the first `count` characters take.
std::size_t size_of_first(std::string_view text, std::size_t count) {
    std::size_t size = 0;
    for (; count > 0 && size < text.size(); --count) {
        size += first_character(text.substr(size)).value_or(Character{0, 1}).size;
    }
    return size;
}

int cut_to_length(ImGuiInputTextCallbackData* data) {
    const auto kept =
        static_cast<int>(size_of_first(data->Buf, *static_cast<const std::size_t*>(data->UserData)));
    if (kept < data->BufTextLen) {
        data->DeleteChars(kept, data->BufTextLen - kept);
    }
    return 0;
}

Rect right_part(Rect box, float share) {
    return {box.left + box.width * (1 - share), box.top, box.width * share, box.height};
}

Rect narrowed(Rect box, float margin) {
    return {box.left + margin, box.top, box.width - 2 * margin, box.height};
}

} // namespace

Form::Form(Ui& ui, FormState& state, const char* title, Place place)
    : ui_(ui), state_(state), move_(ui.move_), scale_(ui.canvas_.scale()) {
    place_window(place == Place::MainMenu ? Place::Left : place);
    ImGui::Begin(title, nullptr,
                 ImGuiWindowFlags_NoTitleBar | ImGuiWindowFlags_NoMove | ImGuiWindowFlags_AlwaysAutoResize |
                     ImGuiWindowFlags_NoNav);
    ImGui::PushID(ui.page_number_);
    if (ui.drag_ != 0) {
        ImGui::SetScrollY(ImGui::GetScrollY() - ui.drag_);
    }
    if (place == Place::MainMenu) {
        draw_logo();
    } else if (place != Place::Bottom) {
        push_font(font(TextSize::Title));
        ImGui::TextColored(ImGui::ColorConvertU32ToFloat4(to_imgui_colour(rgb::gold)), "%s", title);
        ImGui::PopFont();
        ImGui::Spacing();
    }
    if (state_.letter && move_.back) {
        state_.letter.reset();
        ignore_input();
    } else if (!state_.letter && move_.y != 0 && !state_.rows.empty()) {
        cycle(state_.focus, move_.y, state_.rows.size());
        state_.moved = ui_.used_ = true;
    }
}

Form::~Form() {
    if (rows_.size() != state_.rows.size() && state_.focus < state_.rows.size()) {
        const auto same = std::ranges::find(rows_, state_.rows[state_.focus]);
        state_.focus = same == rows_.end() ? 0 : static_cast<std::size_t>(same - rows_.begin());
    }
    state_.rows = std::move(rows_);
    ImGui::PopID();
    ImGui::End();
}

void Form::place_window(Place place) const {
    const Vec2 screen = ui_.canvas_.size();
    const float width = std::min(place == Place::Left ? 460.F : 640.F, screen.x - 2 * screen_margin);
    float height = std::min(place == Place::Left ? 712.F : 640.F, screen.y - screen_margin);
    const auto put = [&](Vec2 at, ImVec2 pivot) {
        ImGui::SetNextWindowPos({at.x * scale_, at.y * scale_}, ImGuiCond_Always, pivot);
    };
    if (place == Place::Left) {
        put({std::min(32.F, (screen.x - width) / 2), screen.y / 2}, {0, 0.5F});
    } else if (place == Place::Centre || ui_.for_fingers_) {
        // From the top, so that rows stay under the mouse when more are added. A phone's keyboard would cover
        // the bottom.
        const float top = place == Place::Centre
                              ? std::max(screen.y / 2 - 296 - (ui_.for_fingers_ ? 100.F : 0.F), screen_margin)
                              : screen_margin;
        height = screen.y - top - screen_margin;
        put({screen.x / 2, top}, {0.5F, 0});
    } else {
        put({screen_margin, screen.y - screen_margin}, {0, 1});
    }
    ImGui::SetNextWindowSizeConstraints({width * scale_, 0}, {width * scale_, height * scale_});
}

Rect Form::beside_label(Rect box, std::string_view label) const {
    const float label_share = (extent_of(label, TextSize::Body).x + row_padding * scale_) / box.width;
    return right_part(box, label.empty() ? 1 : std::clamp(1 - label_share, 0.4F, 0.62F));
}

bool Form::button(std::string_view label, std::string_view detail) {
    const auto [box, focused, clicked] = next_row(label);
    const Rect inner = narrowed(box, row_padding * scale_);
    // On a phone, a detail that does not fit beside the label is left out.
    const float wanted =
        extent_of(label, TextSize::Body).x + row_padding * scale_ + extent_of(detail, TextSize::Small).x;
    if (ui_.canvas_.is_narrow() && wanted > inner.width) {
        detail = {};
    }
    const float detail_width = std::min(extent_of(detail, TextSize::Small).x, inner.width * 0.65F);
    write(label, {inner.left, inner.top, inner.width - detail_width - row_padding * scale_, inner.height},
          Align::Left, focused ? rgb::sheet : rgb::text);
    write(detail, right_part(inner, detail_width / inner.width), Align::Right,
          focused ? rgb::sheet : rgb::quiet_text, TextSize::Small);
    const bool chosen = clicked || (focused && move_.accept);
    ui_.used_ = ui_.used_ || chosen;
    return chosen;
}

int Form::stepper(std::string_view label, std::string_view value) {
    const auto [box, focused, clicked] = next_row(label);
    const std::uint32_t tint = focused ? rgb::sheet : rgb::text;
    const Rect dial = beside_label(box, label);
    write(label, narrowed(box, row_padding * scale_), Align::Left, tint);
    write(value, narrowed(dial, 28 * scale_), Align::Centre, tint);
    for (const float way : {-1.F, 1.F}) {
        const ImVec2 tip{dial.left + dial.width / 2 + way * (dial.width / 2 - 14 * scale_),
                         dial.top + dial.height / 2};
        const float size = 7 * scale_ * way;
        ImGui::GetWindowDrawList()->AddTriangleFilled(
            tip, {tip.x - 1.3F * size, tip.y + size}, {tip.x - 1.3F * size, tip.y - size},
            to_imgui_colour(focused ? rgb::sheet : rgb::quiet_text));
    }
    int way = 0;
    if (const float x = ImGui::GetIO().MousePos.x; clicked && x >= dial.left) {
        way = x < dial.left + dial.width / 3 ? -1 : 1;
    } else if (focused) {
        way = move_.accept ? 1 : move_.x;
    }
    ui_.used_ = ui_.used_ || way != 0;
    return way;
}

void Form::toggle(std::string_view label, bool& value) {
    value = value != (stepper(label, value ? "on" : "off") != 0);
}

bool Form::text(std::string_view label, std::string& value, const Field& field) {
    auto [box, focused, clicked] = next_row(label, false);
    const ImVec2 after = ImGui::GetCursorScreenPos();
    const Rect slot = narrowed(beside_label(box, label), 3 * scale_);
    write(label, narrowed(box, row_padding * scale_), Align::Left, focused ? rgb::sheet : rgb::text);
    // The field that has the focus is always ready for typing, and no other is.
    const bool typing = focused && !state_.letter;
    if (is_browser) {
        edit_in_browser(slot, label, value, field, typing);
    } else {
        edit_in_imgui(slot, value, field, typing);
    }
    ui_.painter_.need(value);
    ui_.typing_ = ui_.typing_ || typing;
    ImGui::SetCursorScreenPos({after.x, after.y - ImGui::GetStyle().ItemSpacing.y});
    ImGui::Dummy({}); // A window may not end on a cursor that was only moved.

    if (focused && state_.letter) {
        pick_letters(value, field);
        return move_.y > 0;
    }
    if (focused && move_.accept && move_.from_pad) {
        state_.letter = 0;
    }
    return focused && move_.accept && !move_.from_pad;
}

void Form::edit_in_imgui(Rect slot, std::string& value, const Field& field, bool typing) {
    ImGui::SetCursorScreenPos({slot.left, slot.top + (slot.height - ImGui::GetFrameHeight()) / 2});
    ImGui::SetNextItemWidth(slot.width);
    ImGui::PushID(static_cast<int>(rows_.size()));
    const bool active = ImGui::GetActiveID() == ImGui::GetID("##text");
    if (typing && !active && !ImGui::IsAnyMouseDown()) {
        ImGui::SetKeyboardFocusHere();
    } else if (!typing && active) {
        ImGui::ClearActiveID();
    }
    std::string buffer = value;
    buffer.resize(std::max(value.size(), 4 * field.max_characters) + 8);
    std::size_t limit = field.max_characters;
    ImGui::InputTextWithHint("##text", field.hint, buffer.data(), buffer.size(),
                             ImGuiInputTextFlags_CallbackEdit |
                                 (field.secret ? ImGuiInputTextFlags_Password : 0),
                             cut_to_length, &limit);
    if (ImGui::IsItemClicked()) {
        focus_last_row();
    }
    ImGui::PopID();
    value = buffer.substr(0, buffer.find('\0'));
}

void Form::edit_in_browser(Rect slot, std::string_view label, std::string& value, const Field& field,
                           bool typing) {
    const Rect box{slot.left, slot.top + 3 * scale_, slot.width, slot.height - 6 * scale_};
    // The browser's field is not clipped by the form, so it is there only while all of it is in view.
    const float top = ImGui::GetWindowPos().y;
    if (box.top < top || box.top + box.height > top + ImGui::GetWindowHeight()) {
        return;
    }
    const BrowserTextField shown{std::to_string(ui_.page_number_).append(label),
                                 box,
                                 19 * scale_,
                                 label,
                                 field.hint,
                                 field.secret,
                                 typing};
    if constexpr (is_browser) {
        if (show_text_field(shown, value)) {
            focus_last_row();
        }
    }
    value.resize(size_of_first(value, field.max_characters));
}

void Form::qr_code(const std::string& link, std::string_view caption) {
    constexpr std::size_t quiet_zone = 4;
    if (state_.qr_code.text != link) {
        state_.qr_code = QrCode{link};
    }
    const QrCode& code = state_.qr_code;
    // Whole pixels keep the modules sharp.
    const auto modules = static_cast<float>(code.side + 2 * quiet_zone);
    const float step = std::max(std::round(170 * scale_ / modules), 1.F);
    const ImVec2 corner = ImGui::GetCursorScreenPos();
    ImDrawList& list = *ImGui::GetWindowDrawList();
    list.AddRectFilled(corner, {corner.x + step * modules, corner.y + step * modules},
                       to_imgui_colour(rgb::white), 8 * scale_);
    for (std::size_t y = 0; y < code.side; ++y) {
        for (std::size_t x = 0; x < code.side; ++x) {
            if (code.is_dark(x, y)) {
                const Vec2 at = Vec2{corner.x, corner.y} + to_vec2(x + quiet_zone, y + quiet_zone) * step;
                list.AddRectFilled({at.x, at.y}, {at.x + step, at.y + step}, to_imgui_colour(rgb::black));
            }
        }
    }
    ImGui::Dummy({step * modules, step * modules});
    ImGui::SameLine(0, row_padding * scale_);
    note(caption, rgb::text);
}

void Form::heading(std::string_view text) {
    ImGui::Dummy({0, 6 * scale_});
    note(text, rgb::gold);
}

void Form::note(std::string_view text, std::uint32_t tint) {
    ui_.painter_.need(text);
    push_font(font(TextSize::Small));
    ImGui::PushStyleColor(ImGuiCol_Text, to_imgui_colour(tint));
    ImGui::PushTextWrapPos();
    ImGui::TextUnformatted(text.data(), text.data() + text.size());
    ImGui::PopTextWrapPos();
    ImGui::PopStyleColor();
    ImGui::PopFont();
    ImGui::Spacing();
}

void Form::fact(std::string_view label, std::string_view value) {
    const ImVec2 at = ImGui::GetCursorScreenPos();
    const Rect box{at.x, at.y, ImGui::GetContentRegionAvail().x, 1.25F * extent_of("X", TextSize::Body).y};
    ImGui::Dummy({box.width, box.height});
    const Rect inner = narrowed(box, row_padding * scale_);
    write(label, {inner.left, inner.top, inner.width * 0.62F, inner.height}, Align::Left, rgb::text);
    write(value, right_part(inner, 0.36F), Align::Right, rgb::gold);
}

void Form::focus_last_row() {
    state_.focus = rows_.size() - 1;
    state_.letter.reset();
}

Form::Row Form::next_row(std::string_view label, bool clickable) {
    const float height = ui_.for_fingers_
                             ? finger_row_height
                             : std::clamp(ui_.canvas_.size().y / 18.5F, least_row_height, row_height);
    const Row row = reserve_row(label, std::round(height * scale_), clickable);
    const std::uint32_t resting =
        ImGui::IsItemHovered(ImGuiHoveredFlags_AllowWhenBlockedByActiveItem) ? rgb::hovered_row : rgb::row;
    const Rect box = row.box;
    ImGui::GetWindowDrawList()->AddRectFilled({box.left, box.top},
                                              {box.left + box.width, box.top + box.height},
                                              to_imgui_colour(row.focused ? rgb::gold : resting), 8 * scale_);
    return row;
}

Form::Row Form::reserve_row(std::string_view label, float height, bool clickable) {
    rows_.push_back(std::hash<std::string_view>{}(label));
    const ImVec2 corner = ImGui::GetCursorScreenPos();
    const ImVec2 size{std::max(ImGui::GetContentRegionAvail().x, 1.F), height};
    bool clicked = false;
    if (clickable) {
        ImGui::PushID(static_cast<int>(rows_.size()));
        clicked = ImGui::InvisibleButton("row", size);
        ImGui::PopID();
    } else {
        ImGui::Dummy(size);
    }
    if (clickable && ImGui::IsItemActive()) {
        focus_last_row();
    }
    const bool focused = state_.focus + 1 == rows_.size();
    if (focused && state_.moved) {
        state_.moved = false;
        ImGui::SetScrollHereY();
    }
    return {{corner.x, corner.y, size.x, size.y}, focused, clicked};
}

/// Writes straight into the draw list, where players' text cannot be taken for a format or a label's id.
void Form::write(std::string_view text, Rect box, Align align, std::uint32_t tint, TextSize size) {
    if (text.empty()) {
        return;
    }
    ui_.painter_.need(text);
    ImFont* face = font(size);
    const ImVec2 extent = extent_of(text, size);
    const ImVec2 at{box.left + std::max(box.width - extent.x, 0.F) * static_cast<float>(align) / 2,
                    box.top + (box.height - extent.y) / 2};
    const ImVec4 clip{box.left, box.top, box.left + box.width, box.top + box.height};
    ImGui::GetWindowDrawList()->AddText(face, size_of(face), at, to_imgui_colour(tint), text.data(),
                                        text.data() + text.size(), 0, &clip);
}

/// Shows a strip of letters under the field, for a gamepad.
void Form::pick_letters(std::string& value, const Field& field) {
    int& letter = *state_.letter;
    cycle(letter, move_.x, letters.size());
    const ImVec2 corner = ImGui::GetCursorScreenPos();
    constexpr int shown = 15;
    const Vec2 cell{ImGui::GetContentRegionAvail().x / shown, row_height * scale_};
    for (int place = 0; place < shown; ++place) {
        const std::size_t at =
            (static_cast<std::size_t>(letter + place) + letters.size() - shown / 2) % letters.size();
        write(letters.substr(at, 1), {{corner.x + cell.x * static_cast<float>(place), corner.y}, cell},
              Align::Centre, place == shown / 2 ? rgb::gold : rgb::quiet_text,
              place == shown / 2 ? TextSize::Title : TextSize::Small);
    }
    ImGui::Dummy({0, cell.y});
    note("Left and right choose, A adds, up deletes, down is done.");
    const std::size_t length = code_points(value).size();
    if (move_.accept && length < field.max_characters) {
        value += letters[static_cast<std::size_t>(letter)];
    } else if (move_.y < 0 && length > 0) {
        value.resize(size_of_first(value, length - 1));
    } else if (move_.y > 0) {
        state_.letter.reset();
    }
}

} // namespace marble::client
