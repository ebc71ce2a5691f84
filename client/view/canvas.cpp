#include "client/view/canvas.h"

#include "client/view/art.h"

#include <SFML/Graphics/ConvexShape.hpp>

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

Canvas::Canvas(sf::RenderTarget& target, const sf::Font& font)
    : target_(target), font_(font), dots_(paint_disc()) {}

void Canvas::begin() {
    const sf::Vector2f pixels{target_.getSize()};
    scale_ = std::max(std::min(pixels.x / least_width, pixels.y / least_height), 0.1F);
    target_.setView(sf::View{{{}, pixels}});
}

sf::Vector2f Canvas::locate(Vec point, const sf::View& view) const {
    return size() / 2.F + (to_screen(point) - view.getCenter()) * (size().y / view.getSize().y);
}

void Canvas::text(std::string_view utf8, sf::Vector2f at, const TextStyle& style) {
    sf::Text text = make_text(utf8, style.size);
    const float full_width = width(utf8, style.size);
    const float left =
        at.x - (style.align == Align::Left ? 0 : full_width / (style.align == Align::Centre ? 2.F : 1.F));
    const auto pixel_size = static_cast<float>(text.getCharacterSize());
    text.setPosition(std::round(left * scale_),
                     std::round(at.y * scale_ - pixel_size * (1 - capital_height / 2)));
    text.setFillColor(style.fill);
    if (style.outlined) {
        text.setOutlineThickness(std::ceil(pixel_size / 16));
        text.setOutlineColor(colour(rgb::panel, static_cast<float>(style.fill.a) / 300));
    }
    target_.draw(text);
}

float Canvas::width(std::string_view utf8, float size) const {
    const sf::Text text = make_text(utf8, size);
    return text.findCharacterPos(text.getString().getSize()).x / scale_;
}

std::string Canvas::fitted(std::string_view utf8, float size, float max_width) const {
    std::string shown{utf8};
    while (!utf8.empty() && width(shown, size) > max_width) {
        // Step back over the bytes that continue a character, and the one that starts it.
        const auto starts_character = [](char byte) {
            return (static_cast<unsigned char>(byte) & 0xc0U) != 0x80;
        };
        const auto last = std::find_if(utf8.rbegin(), utf8.rend() - 1, starts_character);
        utf8.remove_suffix(static_cast<std::size_t>(last - utf8.rbegin()) + 1);
        shown = std::string{utf8} + "\u2026";
    }
    return shown;
}

std::vector<std::string> Canvas::wrapped(std::string_view utf8, float size, float max_width) const {
    std::vector<std::string> lines;
    while (!utf8.empty()) {
        const std::string word{utf8.substr(0, utf8.find(' '))};
        utf8.remove_prefix(std::min(word.size() + 1, utf8.size()));
        if (!lines.empty() && width(lines.back() + ' ' + word, size) <= max_width) {
            lines.back() += ' ' + word;
        } else {
            lines.push_back(word);
        }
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

sf::Text Canvas::make_text(std::string_view utf8, float size) const {
    return {sf::String::fromUtf8(utf8.begin(), utf8.end()), font_,
            static_cast<unsigned>(std::max(std::round(size * scale_), 1.F))};
}

} // namespace marble
