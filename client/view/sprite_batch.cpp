#include "client/view/sprite_batch.h"

namespace marble::client {

void load_smooth(sf::Texture& texture, const sf::Image& image) {
    texture.loadFromImage(image);
    texture.setSmooth(true);
    texture.generateMipmap();
}

SpriteBatch::SpriteBatch(const sf::Image& image, bool wraps) {
    load_smooth(texture_, image);
    texture_.setRepeated(wraps);
    image_ = corners_of(texture_);
}

void SpriteBatch::add_square(sf::Vector2f centre, float half_size, sf::Color tint) {
    add_box({centre.x - half_size, centre.y - half_size, 2 * half_size, 2 * half_size}, tint, tint);
}

void SpriteBatch::add_turned(sf::Vector2f centre, float half_size, sf::Vector2f way, sf::Color tint) {
    add_quad(vertices_, turned_square(centre, way * half_size), image_, tint);
}

void SpriteBatch::add_shifted(sf::FloatRect box, sf::Vector2f shift) {
    add_box(box, sf::Color::White, sf::Color::White);
    for (auto vertex = vertices_.end() - 6; vertex != vertices_.end(); ++vertex) {
        vertex->texCoords -= shift * static_cast<float>(texture_.getSize().x);
    }
}

void SpriteBatch::add_box(sf::FloatRect box, sf::Color top, sf::Color bottom) {
    add_quad(vertices_, corners_of(box), image_, top, bottom);
}

void SpriteBatch::add_stroke(sf::Vector2f from, sf::Vector2f to, float half_width, sf::Color tint) {
    const float length = std::hypot(to.x - from.x, to.y - from.y);
    const sf::Vector2f along = length > 0 ? (to - from) * (half_width / length) : sf::Vector2f{half_width, 0};
    const sf::Vector2f side{-along.y, along.x};
    const auto add_part = [&](sf::Vector2f start, sf::Vector2f end, float left, float right) {
        const sf::Vector2f size = image_[2];
        add_quad(vertices_, {start - side, end - side, end + side, start + side},
                 corners_of({left * size.x, 0, (right - left) * size.x, size.y}), tint);
    };
    add_part(from - along, from, 0, 0.5F);
    add_part(from, to, 0.5F, 0.5F);
    add_part(to, to + along, 0.5F, 1);
}

void SpriteBatch::add_arc(sf::Vector2f centre, float radius, float half_width, float from, float to,
                          sf::Color tint) {
    const int parts = 1 + static_cast<int>((to - from) * 56);
    for (int part = 0; part < parts; ++part) {
        const sf::Vector2f start =
            heading(std::lerp(from, to, static_cast<float>(part) / static_cast<float>(parts)));
        const sf::Vector2f end =
            heading(std::lerp(from, to, static_cast<float>(part + 1) / static_cast<float>(parts)));
        add_band({centre + start * radius, centre + end * radius}, {start * half_width, end * half_width},
                 {tint, tint});
    }
}

void SpriteBatch::add_band(const std::array<sf::Vector2f, 2>& places,
                           const std::array<sf::Vector2f, 2>& sides, const std::array<sf::Color, 2>& tints) {
    const sf::Vector2f size{texture_.getSize()};
    const auto corner = [&](std::size_t end, float side) {
        return sf::Vertex{places[end] + sides[end] * side, tints[end], {size.x / 2, size.y * (side + 1) / 2}};
    };
    vertices_.insert(vertices_.end(),
                     {corner(0, -1), corner(1, -1), corner(1, 1), corner(0, -1), corner(1, 1), corner(0, 1)});
}

void SpriteBatch::flush(sf::RenderTarget& target, const sf::BlendMode& blend) {
    if (!vertices_.empty()) {
        target.draw(vertices_.data(), vertices_.size(), sf::Triangles,
                    {blend, {}, texture_.getSize().x > 0 ? &texture_ : nullptr, nullptr});
        vertices_.clear();
    }
}

} // namespace marble::client
