// The part of `Form` that shows pictures to choose from.
#include "client/ui/form.h"
#include "client/ui/imgui_colour.h"
#include "client/view/level_pictures.h"
#include "client/view/quad.h"

#include <imgui.h>

namespace marble::client {
namespace {

constexpr float card_gap = 6;
constexpr float card_padding = 6;
constexpr float label_height = 24;
constexpr float detail_height = 18;

bool is_under_mouse(Rect box) {
    return box.contains({ImGui::GetIO().MousePos.x, ImGui::GetIO().MousePos.y});
}

void call_drawing(const ImDrawList* /*list*/, const ImDrawCmd* command) {
    (*static_cast<std::function<void()>*>(command->UserCallbackData))();
}

/// Adds the card's marbles side by side in `box`. They roll while the card has the focus.
void add_card_marbles(SphereBatch& batch, const Card& card, Rect box, float rolled) {
    const auto count = static_cast<float>(card.marbles.size());
    const float radius = std::min(box.height * 0.46F, box.width / (2.1F * count));
    float x = box.left + box.width / 2 - 1.05F * radius * (count - 1);
    for (const Skin skin : card.marbles) {
        Sphere sphere{{x, box.top + box.height / 2}, radius, skin};
        sphere.orientation.roll(Vec2{1.2F, 0.45F} * rolled);
        sphere.opacity = card.is_dimmed ? 0.2F : 1;
        batch.add(sphere);
        x += 2.1F * radius;
    }
}

} // namespace

std::optional<std::size_t> Form::cards(std::span<const Card> all, std::size_t columns, float height) {
    std::optional<std::size_t> chosen;
    for (std::size_t first = 0; first < all.size(); first += columns) {
        const std::size_t count = std::min(columns, all.size() - first);
        const Row row = reserve_row(all[first].label, std::round(height * scale_), true);
        const bool is_hovered = ImGui::IsItemHovered(ImGuiHoveredFlags_AllowWhenBlockedByActiveItem);
        const bool is_held = ImGui::IsItemActive() || row.clicked;
        if (row.focused) {
            state_.column = std::min(state_.column, count - 1);
            cycle(state_.column, move_.x, count);
            ui_.used_ = ui_.used_ || move_.x != 0;
        }
        for (std::size_t column = 0; column < count; ++column) {
            const Rect box = card_box(row.box, column, columns);
            if (is_held && is_under_mouse(box)) {
                state_.column = column;
            }
            const bool focused = row.focused && state_.column == column;
            draw_card(all[first + column], box, focused, is_hovered && is_under_mouse(box));
            if (row.clicked ? is_under_mouse(box) : focused && move_.accept) {
                chosen = first + column;
                ui_.used_ = true;
            }
        }
        ImGui::Dummy({});
    }
    return chosen;
}

void Form::gallery(std::span<const Card> all, std::size_t columns, float height) {
    for (std::size_t first = 0; first < all.size(); first += columns) {
        const ImVec2 corner = ImGui::GetCursorScreenPos();
        const Rect row{corner.x, corner.y, ImGui::GetContentRegionAvail().x, std::round(height * scale_)};
        ImGui::Dummy({row.width, row.height + card_gap * scale_ / 2});
        for (std::size_t column = 0; column < std::min(columns, all.size() - first); ++column) {
            draw_card(all[first + column], card_box(row, column, columns), false, false);
        }
    }
}

std::size_t Form::choice(std::string_view label, std::span<const Card> all, std::size_t selected,
                         float height) {
    const std::size_t before = selected;
    note(label);
    const Row row = reserve_row(label, std::round(height * scale_), true);
    if (row.focused) {
        cycle(selected, move_.accept ? 1 : move_.x, all.size());
    }
    for (std::size_t column = 0; column < all.size(); ++column) {
        if (row.clicked && is_under_mouse(card_box(row.box, column, all.size()))) {
            selected = column;
        }
    }
    for (std::size_t column = 0; column < all.size(); ++column) {
        const Rect box = card_box(row.box, column, all.size());
        draw_card(all[column], box, row.focused && column == selected, column == selected);
        if (column == selected) {
            ImGui::GetWindowDrawList()->AddRect({box.left, box.top},
                                                {box.left + box.width, box.top + box.height},
                                                to_imgui_colour(rgb::gold), 8 * scale_, 0, 2 * scale_);
        }
    }
    ui_.used_ = ui_.used_ || selected != before;
    return selected;
}

void Form::skin(Skin& skin) {
    std::array<Card, Skin::colours> colours;
    std::array<Card, Skin::patterns> patterns;
    for (std::uint8_t value = 0; value < Skin::colours; ++value) {
        colours[value].marbles = {{value, skin.pattern}};
    }
    for (std::uint8_t value = 0; value < Skin::patterns; ++value) {
        patterns[value].marbles = {{skin.colour, value}};
    }
    skin.colour = static_cast<std::uint8_t>(choice("Colour", colours, skin.colour, 54));
    skin.pattern = static_cast<std::uint8_t>(choice("Pattern", patterns, skin.pattern, 54));
}

std::size_t Form::columns_of(float least_width) const {
    return static_cast<std::size_t>(std::max(ImGui::GetContentRegionAvail().x / (least_width * scale_), 1.F));
}

Rect Form::card_box(Rect row, std::size_t column, std::size_t columns) const {
    const float pitch = (row.width + card_gap * scale_) / static_cast<float>(columns);
    return {row.left + pitch * static_cast<float>(column), row.top, pitch - card_gap * scale_, row.height};
}

void Form::draw_card(const Card& card, Rect box, bool focused, bool is_lit) {
    const ImVec2 low{box.left, box.top};
    const ImVec2 high{box.left + box.width, box.top + box.height};
    if (!ImGui::IsRectVisible(low, high)) {
        return;
    }
    ImDrawList& list = *ImGui::GetWindowDrawList();
    const std::uint32_t resting = is_lit ? rgb::hovered_row : rgb::row;
    list.AddRectFilled(low, high, to_imgui_colour(focused ? rgb::gold : resting), 8 * scale_);

    const float padding = card_padding * scale_;
    Rect inner{box.left + padding, box.top + padding, box.width - 2 * padding, box.height - 2 * padding};
    const auto write_line = [&](const std::string& text, float height, std::uint32_t tint, TextSize size) {
        if (!text.empty()) {
            inner.height -= height * scale_;
            write(text, {inner.left, inner.top + inner.height + padding / 6, inner.width, height * scale_},
                  Align::Centre, focused ? rgb::sheet : tint, size);
        }
    };
    write_line(card.detail, detail_height, rgb::quiet_text, TextSize::Small);
    write_line(card.label, label_height, card.is_dimmed ? rgb::quiet_text : rgb::text,
               box.width < 170 * scale_ ? TextSize::Small : TextSize::Body);
    if (focused || card.picture.native) {
        list.AddRectFilled({inner.left, inner.top}, {inner.left + inner.width, inner.top + inner.height},
                           to_imgui_colour(card.picture.native ? rgb::panel : rgb::sheet), 5 * scale_);
    }
    const float rolled = focused ? static_cast<float>(std::fmod(ImGui::GetTime(), 3600)) : 0;
    const Rect stage{inner.left + 3 * scale_, inner.top + 3 * scale_, inner.width - 6 * scale_,
                     inner.height - 6 * scale_};
    list.AddCallback(call_drawing, &ui_.drawings_.emplace_back([&ui = ui_, card, stage, rolled] {
        if (card.picture.native) {
            std::vector<Vertex> triangles;
            add_quad(triangles, corners_of(fit_into(stage, card.picture.size)), corners_of(card.picture),
                     colour(rgb::white, card.is_dimmed ? 0.18F : 1));
            ui.target_.draw(triangles, card.picture, {});
        }
        add_card_marbles(ui.marbles_, card, stage, rolled);
        ui.marbles_.flush(ui.target_);
    }));
}

} // namespace marble::client
