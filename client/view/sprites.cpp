#include "client/view/sprites.h"

#include <cmath>

namespace marble {

Sprites::Sprites(const sf::Image& image) {
    texture_.loadFromImage(image);
    texture_.setSmooth(true);
    texture_.generateMipmap();
}

void Sprites::add_square(sf::Vector2f centre, float half_size, sf::Color tint) {
    add_box({centre.x - half_size, centre.y - half_size, 2 * half_size, 2 * half_size}, tint, tint);
}

void Sprites::add_box(sf::FloatRect box, sf::Color top, sf::Color bottom) {
    const float right = box.left + box.width;
    const float low = box.top + box.height;
    add_quad({{{box.left, box.top}, {right, box.top}, {right, low}, {box.left, low}}}, 0, 1, top, bottom);
}

void Sprites::add_stroke(sf::Vector2f from, sf::Vector2f to, float half_width, sf::Color tint) {
    const float length = std::hypot(to.x - from.x, to.y - from.y);
    const sf::Vector2f along = length > 0 ? (to - from) * (half_width / length) : sf::Vector2f{half_width, 0};
    const sf::Vector2f side{-along.y, along.x};
    const auto add_part = [&](sf::Vector2f start, sf::Vector2f end, float left, float right) {
        add_quad({start - side, end - side, end + side, start + side}, left, right, tint, tint);
    };
    add_part(from - along, from, 0, 0.5F);
    add_part(from, to, 0.5F, 0.5F);
    add_part(to, to + along, 0.5F, 1);
}

void Sprites::flush(sf::RenderTarget& target) {
    if (!vertices_.empty()) {
        target.draw(vertices_.data(), vertices_.size(), sf::Triangles,
                    texture_.getSize().x > 0 ? &texture_ : nullptr);
        vertices_.clear();
    }
}

void Sprites::add_quad(const std::array<sf::Vector2f, 4>& corners, float left, float right, sf::Color top,
                       sf::Color bottom) {
    const sf::Vector2f size{texture_.getSize()};
    const std::array<sf::Vertex, 4> quad{{{corners[0], top, {left * size.x, 0}},
                                          {corners[1], top, {right * size.x, 0}},
                                          {corners[2], bottom, {right * size.x, size.y}},
                                          {corners[3], bottom, {left * size.x, size.y}}}};
    vertices_.insert(vertices_.end(), {quad[0], quad[1], quad[2], quad[0], quad[2], quad[3]});
}

} // namespace marble
