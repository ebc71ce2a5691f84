#include "client/view/backdrop.h"

namespace marble::client {
namespace {

void add_backdrop_tiles(const View& view, ThemeArt& art, float seconds) {
    constexpr float side = 640;
    constexpr float parallax = 0.25F;
    const Vec2 low = view.centre - view.size / 2;
    if (art.style->backdrop == nullptr) {
        art.backdrop.add_box({low, view.size}, colour(art.style->backdrop_rgb),
                             colour(art.style->backdrop_rgb));
        return;
    }
    const Vec2 origin = view.centre * (1 - parallax) + art.style->backdrop_drift * seconds;
    const Vec2 first =
        low - Vec2{fraction((low.x - origin.x) / side), fraction((low.y - origin.y) / side)} * side;
    for (int row = 0; static_cast<float>(row - 1) * side < view.size.y; ++row) {
        for (int column = 0; static_cast<float>(column - 1) * side < view.size.x; ++column) {
            art.backdrop.add_box({first + to_vec2(column, row) * side, {side, side}}, opaque_white,
                                 opaque_white);
        }
    }
}

void add_motes(const View& view, const Motes& motes, SpriteBatch& discs, float seconds) {
    constexpr float field = 1600;
    const Vec2 low = view.centre - view.size / 2;
    for (int mote = 0; mote < motes.count; ++mote) {
        const float nearness = 0.1F + 0.3F * lattice_hash(mote, 2);
        const Vec2 moved = (motes.drift * (3 * seconds) - view.centre) * (nearness / field);
        const Vec2 at =
            Vec2{fraction(lattice_hash(mote, 0) + moved.x), fraction(lattice_hash(mote, 1) + moved.y)} *
            field;
        const float dimming =
            motes.twinkle * (0.5F + 0.5F * std::sin(2 * seconds + static_cast<float>(mote)));
        if (at.x < view.size.x && at.y < view.size.y) {
            discs.add_square(low + at, motes.size * (0.6F + 3 * nearness),
                             colour(motes.rgb, 1.8F * nearness * (1 - dimming)));
        }
    }
}

} // namespace

void draw_backdrop(RenderTarget& target, ThemeArt& art, SpriteBatch& discs, float seconds) {
    add_backdrop_tiles(target.visible(), art, seconds);
    art.backdrop.flush(target);
    add_motes(target.visible(), art.style->motes, discs, seconds);
    discs.flush(target);
}

} // namespace marble::client
