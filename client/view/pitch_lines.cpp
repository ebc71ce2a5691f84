#include "client/view/pitch_lines.h"

#include "client/view/colours.h"
#include "client/view/floor_mesh.h"

namespace marble::client {

void add_pitch_lines(const Setup& setup, const World& world, SpriteBatch& strokes) {
    constexpr float half_width = 1.8F;
    constexpr float piece = 8;
    const Color paint = colour(rgb::white, 0.55F);
    const auto add_piece = [&](Vec2 from, Vec2 to) {
        const Vec2 middle = (from + to) / 2;
        const Tile ground = drawn_ground_at(setup.map(), world,
                                            to_vec({static_cast<int>(middle.x), static_cast<int>(middle.y)}));
        if (ground == Tile::Floor || ground == Tile::Smooth) {
            const Vec2 side = Vec2{from.y - to.y, to.x - from.x} * (half_width / length(to - from));
            strokes.add_band({from, to}, {side, side}, {paint, paint});
        }
    };
    const auto add_circle = [&](Vec2 middle, float radius) {
        const int pieces = static_cast<int>(full_turn * radius / piece);
        const auto at = [&](int number) {
            return middle + heading(static_cast<float>(number) / static_cast<float>(pieces)) * radius;
        };
        for (int number = 0; number < pieces; ++number) {
            add_piece(at(number), at(number + 1));
        }
    };

    const Vec2 spot = to_screen(setup.layout->ball_spot);
    const Vec2 axis = to_screen(setup.layout->goals[1] - setup.layout->goals[0]);
    add_circle(spot, 72);
    strokes.add_square(spot, 4.5F, paint);
    if (length(axis) < 512) {
        return;
    }
    for (const Vec goal : setup.layout->goals) {
        add_circle(to_screen(goal), 150);
    }
    const Vec2 step = Vec2{-axis.y, axis.x} * (piece / length(axis));
    for (int number = -80; number < 80; ++number) {
        add_piece(spot + step * static_cast<float>(number), spot + step * static_cast<float>(number + 1));
    }
}

} // namespace marble::client
