#include "client/view/canvas.h"

#include "client/view/art.h"
#include "common/text/encoding.h"

#include <SFML/Graphics/ConvexShape.hpp>
#include <SFML/Graphics/RectangleShape.hpp>

#include <algorithm>
#include <cmath>
#include <numbers>

namespace marble {
namespace {

constexpr float least_width = 960;
constexpr float least_height = 720;
/// Of Inter, as a share of the size.
constexpr float capital_height = 0.73F;

} // namespace

Canvas::Canvas(sf::RenderTarget& target, Fonts& fonts)
    : target_(target), fonts_(fonts), pointers_(paint_pointer()), dots_(paint_disc()) {}

void Canvas::begin() {
    const sf::Vector2f pixels{target_.getSize()};
    scale_ = std::max(std::min(pixels.x / least_width, pixels.y / least_height), 0.1F);
    target_.setView(sf::View{{{}, pixels}});
}

sf::Vector2f Canvas::locate(sf::Vector2f point, const sf::View& view) const {
    return size() / 2.F + (point - view.getCenter()) * (size().y / view.getSize().y);
}

void Canvas::text(std::string_view utf8, sf::Vector2f at, const TextStyle& style) {
    float pixel_width = 0;
    for (sf::Text& text : make_runs(utf8, style.size, pixel_width)) {
        const float left = at.x * scale_ - pixel_width * static_cast<float>(style.align) / 2;
        const auto pixel_size = static_cast<float>(text.getCharacterSize());
        text.setPosition(std::round(left + text.getPosition().x),
                         std::round(at.y * scale_ - pixel_size * (1 - capital_height / 2)));
        text.setFillColor(style.fill);
        if (style.outlined) {
            text.setOutlineThickness(std::ceil(pixel_size / 14));
            text.setOutlineColor(colour(rgb::panel, static_cast<float>(style.fill.a) / 290));
        }
        target_.draw(text);
    }
}

float Canvas::width(std::string_view utf8, float size) const {
    float pixel_width = 0;
    make_runs(utf8, size, pixel_width);
    return pixel_width / scale_;
}

std::string Canvas::fitted(std::string_view utf8, float size, float max_width) const {
    if (width(utf8, size) <= max_width) {
        return std::string{utf8};
    }
    return std::string{longest_fit(utf8, size, max_width - width("\u2026", size))} + "\u2026";
}

std::vector<std::string> Canvas::wrapped(std::string_view utf8, float size, float max_width) const {
    std::vector<std::string> lines;
    while (!utf8.empty()) {
        std::string_view line = longest_fit(utf8, size, max_width);
        if (const std::size_t space = utf8.substr(0, line.size() + 1).rfind(' ');
            line.size() < utf8.size() && space != std::string_view::npos) {
            line = utf8.substr(0, space + 1);
        }
        utf8.remove_prefix(line.size());
        lines.emplace_back(trim_end(line));
    }
    return lines;
}

void Canvas::panel(sf::FloatRect box, sf::Color fill) {
    constexpr std::size_t points_per_corner = 7;
    constexpr float quarter_turn = std::numbers::pi_v<float> / 2;
    const float radius = std::min(10.F, box.height / 4);
    sf::ConvexShape shape{4 * points_per_corner};
    for (std::size_t point = 0; point < shape.getPointCount(); ++point) {
        const std::size_t corner = point / points_per_corner;
        const float angle =
            quarter_turn * (static_cast<float>(corner) +
                            static_cast<float>(point % points_per_corner) / (points_per_corner - 1));
        const sf::Vector2f pivot{box.left + (corner == 0 || corner == 3 ? box.width - radius : radius),
                                 box.top + (corner < 2 ? box.height - radius : radius)};
        shape.setPoint(point, (pivot + sf::Vector2f{std::cos(angle), std::sin(angle)} * radius) * scale_);
    }
    shape.setFillColor(fill);
    target_.draw(shape);
}

void Canvas::boxes(std::span<const sf::FloatRect> all, sf::Color fill) {
    for (const sf::FloatRect box : all) {
        boxes_.add_box({box.left * scale_, box.top * scale_, box.width * scale_, box.height * scale_}, fill,
                       fill);
    }
    boxes_.flush(target_);
}

void Canvas::dot(sf::Vector2f centre, float radius, sf::Color fill) {
    dots_.add_square(centre * scale_, radius * scale_, fill);
    dots_.flush(target_);
}

void Canvas::pointer(sf::Vector2f centre, float radius, sf::Vector2f way, sf::Color fill) {
    pointers_.add_turned(centre * scale_, radius * scale_, way, fill);
    pointers_.flush(target_);
}

void Canvas::marble(const Sphere& sphere) {
    spheres_.add(
        {sphere.centre * scale_, sphere.radius * scale_, sphere.look, sphere.orientation, sphere.opacity});
    spheres_.flush(target_);
}

void Canvas::image(const sf::Texture& texture, sf::FloatRect box) {
    sf::RectangleShape shape{sf::Vector2f{box.width, box.height} * scale_};
    shape.setPosition(box.left * scale_, box.top * scale_);
    shape.setTexture(&texture);
    target_.draw(shape);
}

std::vector<sf::Text> Canvas::make_runs(std::string_view utf8, float size, float& pixel_width) const {
    const std::u32string codes = code_points(utf8);
    std::vector<sf::Text> runs;
    for (auto start = codes.begin(); start != codes.end();) {
        const Fonts::Face& face = fonts_.face_for(*start);
        const auto end =
            std::find_if(start, codes.end(), [&](char32_t code) { return &fonts_.face_for(code) != &face; });
        sf::Text& run = runs.emplace_back(sf::String::fromUtf32(start, end), face.font,
                                          static_cast<unsigned>(std::max(std::round(size * scale_), 1.F)));
        run.setPosition(pixel_width, 0);
        pixel_width = run.findCharacterPos(run.getString().getSize()).x;
        start = end;
    }
    return runs;
}

/// A character at least, unless the text is empty.
std::string_view Canvas::longest_fit(std::string_view utf8, float size, float max_width) const {
    std::vector<std::size_t> ends;
    for (std::size_t end = 0; end < utf8.size(); ends.push_back(end)) {
        end += first_character(utf8.substr(end)).value_or(Character{0, 1}).size;
    }
    const auto too_wide = std::partition_point(ends.begin(), ends.end(), [&](std::size_t end) {
        return width(utf8.substr(0, end), size) <= max_width;
    });
    return ends.empty() ? utf8 : utf8.substr(0, *(too_wide == ends.begin() ? too_wide : too_wide - 1));
}

} // namespace marble
