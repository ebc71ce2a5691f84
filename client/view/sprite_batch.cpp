#include "client/view/sprite_batch.h"

namespace marble::client {

void SpriteBatch::add_square(Vec2 centre, float half_size, Color tint) {
    add_box({centre.x - half_size, centre.y - half_size, 2 * half_size, 2 * half_size}, tint, tint);
}

void SpriteBatch::add_turned(Vec2 centre, float half_size, Vec2 way, Color tint) {
    add_quad(vertices_, turned_square(centre, way * half_size), image_, tint);
}

void SpriteBatch::add_shifted(Rect box, Vec2 shift) {
    add_box(box, opaque_white, opaque_white);
    for (auto vertex = vertices_.end() - 6; vertex != vertices_.end(); ++vertex) {
        vertex->uv += shift * -texture_.size.x;
    }
}

void SpriteBatch::add_box(Rect box, Color top, Color bottom) {
    add_quad(vertices_, corners_of(box), image_, top, bottom);
}

void SpriteBatch::add_corners(const Corners& corners, Color first, Color last) {
    add_quad(vertices_, corners, image_, first, last);
}

void SpriteBatch::add_cut_out(std::span<const Vec2> outline, Rect box, Color tint) {
    add_lit_cut_out(outline, box, [&](Vec2 /*point*/) { return tint; });
}

void SpriteBatch::add_stroke(Vec2 from, Vec2 to, float half_width, Color tint) {
    const float length = std::hypot(to.x - from.x, to.y - from.y);
    const Vec2 along = length > 0 ? (to - from) * (half_width / length) : Vec2{half_width, 0};
    const Vec2 side{-along.y, along.x};
    const auto add_part = [&](Vec2 start, Vec2 end, float left, float right) {
        const Vec2 size = image_[2];
        add_quad(vertices_, {start - side, end - side, end + side, start + side},
                 corners_of({left * size.x, 0, (right - left) * size.x, size.y}), tint);
    };
    add_part(from - along, from, 0, 0.5F);
    add_part(from, to, 0.5F, 0.5F);
    add_part(to, to + along, 0.5F, 1);
}

void SpriteBatch::add_arc(Vec2 centre, float radius, float half_width, float from, float to, Color tint) {
    const int parts = 1 + static_cast<int>((to - from) * 56);
    for (int part = 0; part < parts; ++part) {
        const Vec2 start = heading(std::lerp(from, to, static_cast<float>(part) / static_cast<float>(parts)));
        const Vec2 end =
            heading(std::lerp(from, to, static_cast<float>(part + 1) / static_cast<float>(parts)));
        add_band({centre + start * radius, centre + end * radius}, {start * half_width, end * half_width},
                 {tint, tint});
    }
}

void SpriteBatch::add_band(const std::array<Vec2, 2>& places, const std::array<Vec2, 2>& sides,
                           const std::array<Color, 2>& tints) {
    const Vec2 size = texture_.size;
    const auto corner = [&](std::size_t end, float side) {
        return Vertex{places[end] + sides[end] * side, tints[end], {size.x / 2, size.y * (side + 1) / 2}};
    };
    vertices_.insert(vertices_.end(),
                     {corner(0, -1), corner(1, -1), corner(1, 1), corner(0, -1), corner(1, 1), corner(0, 1)});
}

void SpriteBatch::flush(RenderTarget& target) {
    if (!vertices_.empty()) {
        target.draw(vertices_, texture_, {});
        vertices_.clear();
    }
}

} // namespace marble::client
