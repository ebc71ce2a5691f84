// The part of `Form` that shows pictures to choose from.
#include "client/ui/form.h"
#include "client/ui/imgui_colour.h"
#include "client/view/art.h"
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

void add_card_stars(SpriteBatch& batch, const Card& card, Rect box) {
    const float radius = box.height / 2;
    for (std::size_t star = 0; card.stars > 0U && star < rgb::metals.size(); ++star) {
        const Vec2 at = box.centre() + Vec2{(static_cast<float>(star) - 1) * 2 * radius, 0};
        batch.add_square(at, 1.3F * radius, colour(rgb::panel));
        batch.add_square(
            at, radius,
            colour(star < *card.stars ? rgb::metals[rgb::metals.size() - *card.stars] : 0x4a5478));
    }
}

} // namespace

std::optional<std::size_t> Form::cards(std::span<const Card> all, std::size_t columns, float height) {
    std::optional<std::size_t> chosen;
    for (std::size_t first = 0; first < all.size(); first += columns) {
        const std::size_t count = std::min(columns, all.size() - first);
        const Row row = reserve_row(all[first].label, std::round(height * scale_), true);
        if (const auto column = pick_in_row(row, all.subspan(first, count),
                                            [&](std::size_t at) { return card_box(row.box, at, columns); })) {
            chosen = first + *column;
        }
    }
    return chosen;
}

std::optional<std::size_t> Form::trail(std::span<const Card> all, float height, bool runs_backwards) {
    const float rise = 16 * scale_;
    const float gap = (ui_.canvas_.is_narrow() ? 2.F : 12.F) * scale_;
    const Row row = reserve_row(all.front().label, std::round(height * scale_) + rise, true);
    const auto box_of = [&](std::size_t column) {
        const Rect box = card_box(row.box, column, all.size());
        return Rect{box.left + gap, box.top + ((column % 2 == 0) != runs_backwards ? 0 : rise),
                    box.width - 2 * gap, box.height - rise};
    };
    for (std::size_t column = 1; column < all.size(); ++column) {
        constexpr int dots = 14;
        for (int dot = 0; dot < dots; ++dot) {
            const Vec2 from = box_of(column - 1).centre();
            const Vec2 at = from + (box_of(column).centre() - from) * (static_cast<float>(dot) / dots);
            ImGui::GetWindowDrawList()->AddCircleFilled(
                {at.x, at.y}, 3 * scale_,
                to_imgui_colour(all[column].is_dimmed ? rgb::hovered_row : rgb::gold));
        }
    }
    return pick_in_row(row, all, box_of);
}

std::optional<std::size_t> Form::pick_in_row(const Row& row, std::span<const Card> row_cards,
                                             const std::function<Rect(std::size_t)>& box_of) {
    const bool is_hovered = ImGui::IsItemHovered(ImGuiHoveredFlags_AllowWhenBlockedByActiveItem);
    const bool is_held = ImGui::IsItemActive() || row.clicked;
    if (row.focused) {
        state_.column = std::min(state_.column, row_cards.size() - 1);
        cycle(state_.column, move_.x, row_cards.size());
        ui_.used_ = ui_.used_ || move_.x != 0;
    }
    std::optional<std::size_t> chosen;
    for (std::size_t column = 0; column < row_cards.size(); ++column) {
        const Rect box = box_of(column);
        if (is_held && is_under_mouse(box)) {
            state_.column = column;
        }
        const bool focused = row.focused && state_.column == column;
        draw_card(row_cards[column], box, focused, is_hovered && is_under_mouse(box));
        if (row.clicked ? is_under_mouse(box) : focused && move_.accept) {
            chosen = column;
            ui_.used_ = true;
        }
    }
    ImGui::Dummy({});
    return chosen;
}

void Form::draw_logo() {
    if (!ui_.logo_) {
        ui_.logo_.emplace(paint_logo());
    }
    const ImVec2 corner = ImGui::GetCursorScreenPos();
    const float width = ImGui::GetContentRegionAvail().x;
    const Rect box{corner.x, corner.y, width, std::round(width / 6.5F)};
    ImGui::Dummy({box.width, box.height});
    Sphere marble{{box.left + box.height / 2, box.centre().y}, 0.44F * box.height, Skin{}};
    marble.orientation.roll(Vec2{0.8F, 0.3F} * (ui_.canvas_.reduced_motion
                                                    ? 0
                                                    : static_cast<float>(std::fmod(ImGui::GetTime(), 3600))));
    ImGui::GetWindowDrawList()->AddCallback(call_drawing,
                                            &ui_.drawings_.emplace_back([&ui = ui_, box, marble] {
                                                ui.logo_->add_box(box, opaque_white, opaque_white);
                                                ui.logo_->flush(ui.target_);
                                                ui.marbles_.add(marble);
                                                ui.marbles_.flush(ui.target_);
                                            }));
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

void Form::skin(Skin& skin, std::uint8_t patterns) {
    std::array<Card, Skin::colours> colours;
    // A pattern that is being worn stays, wherever it was earned.
    std::vector<Card> pattern_cards(std::max<std::size_t>(patterns, skin.pattern + 1U));
    for (std::uint8_t value = 0; value < Skin::colours; ++value) {
        colours[value].marbles = {{value, skin.pattern}};
    }
    for (std::size_t value = 0; value < pattern_cards.size(); ++value) {
        pattern_cards[value].marbles = {{skin.colour, static_cast<std::uint8_t>(value)}};
    }
    skin.colour = static_cast<std::uint8_t>(choice("Colour", colours, skin.colour, 54));
    skin.pattern = static_cast<std::uint8_t>(
        choice(patterns < Skin::patterns ? "Pattern (the Tour unlocks more)" : "Pattern", pattern_cards,
               skin.pattern, 54));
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
               box.width < 170 * scale_ || card.label.size() > 22 ? TextSize::Small : TextSize::Body);
    if (focused || card.picture.native) {
        list.AddRectFilled({inner.left, inner.top}, {inner.left + inner.width, inner.top + inner.height},
                           to_imgui_colour(card.picture.native ? rgb::panel : rgb::sheet), 5 * scale_);
    }
    const float rolled =
        focused && !ui_.canvas_.reduced_motion ? static_cast<float>(std::fmod(ImGui::GetTime(), 3600)) : 0;
    const Rect stage{inner.left + 3 * scale_, inner.top + 3 * scale_, inner.width - 6 * scale_,
                     inner.height - 6 * scale_};
    list.AddCallback(call_drawing, &ui_.drawings_.emplace_back([&ui = ui_, card, stage, rolled] {
        if (card.picture.native) {
            std::vector<Vertex> triangles;
            add_quad(triangles, corners_of(fit_into(stage, card.picture.size)), corners_of(card.picture),
                     colour(rgb::white, card.is_dimmed ? 0.18F : 1));
            ui.target_.draw(triangles, card.picture, {});
        }
        // Over a picture, marbles and stars keep to its foot.
        const float foot =
            card.picture.native ? std::min(stage.height * 0.3F, stage.width / 3) : stage.height;
        const Rect strip{stage.left, stage.top + stage.height - foot, stage.width, foot};
        add_card_marbles(ui.marbles_, card, strip, rolled);
        ui.marbles_.flush(ui.target_);
        add_card_stars(ui.stars_, card, strip);
        ui.stars_.flush(ui.target_);
    }));
}

} // namespace marble::client
