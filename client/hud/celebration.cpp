#include "client/hud/celebration.h"

#include "common/base/random.h"

namespace marble::client {

void draw_confetti(Canvas& canvas, float seconds) {
    if (canvas.reduced_motion) {
        return;
    }
    Random random{5};
    const auto share = [&] { return static_cast<float>(random.between(0, 1000)) / 1000; };
    for (const std::uint32_t tint : confetti_palette) {
        std::array<Rect, 18> pieces;
        for (Rect& piece : pieces) {
            const float x = share() * canvas.size().x;
            const float speed = 90 + 120 * share();
            const float start = share() * canvas.size().y;
            const float turn = std::sin(seconds * speed / 30 + x);
            piece = {x + 12 * turn, std::fmod(seconds * speed - start, canvas.size().y + 20) - 12, 8,
                     3 + 6 * std::abs(turn)};
        }
        canvas.boxes(pieces, colour(tint));
    }
}

void draw_rays(Canvas& canvas, Vec2 centre, float reach, std::uint32_t tint, float seconds) {
    constexpr int rays = 14;
    for (int ray = 0; ray < rays; ++ray) {
        const float from = static_cast<float>(ray) / rays + (canvas.reduced_motion ? 0 : seconds / 30);
        canvas.fan(
            std::array{centre, centre + heading(from) * reach, centre + heading(from + 0.5F / rays) * reach},
            colour(tint, 0.55F), colour(tint, 0));
    }
}

void draw_medal(Canvas& canvas, Vec2 centre, float radius, std::size_t medal, float seconds) {
    const Color metal = colour(rgb::metals[medal]);
    draw_rays(canvas, centre, 3.4F * radius, rgb::metals[medal], seconds);
    if (!canvas.reduced_motion) {
        radius *= 1 - std::exp(-7 * seconds) * std::cos(16 * seconds);
    }
    for (const float side : {-radius, radius}) {
        const Vec2 top = centre - Vec2{0, 1.55F * radius};
        canvas.fan(std::array{centre - Vec2{0.2F * side, 0.5F * radius}, top + Vec2{0.25F * side, 0},
                              top + Vec2{0.85F * side, 0}, centre + Vec2{0.4F * side, -0.5F * radius}},
                   colour(0x1f3f8c), colour(side < 0 ? 0x3f8cff : 0xf04e2c));
    }
    canvas.dot(centre + Vec2{0, 0.07F * radius}, 1.2F * radius, blend(metal, rgb::panel, 0.65F));
    canvas.dot(centre, 1.16F * radius, metal);
    canvas.dot(centre, 0.96F * radius, blend(metal, rgb::panel, 0.3F));
    // Gold has three stars, silver two and bronze one, so that colour is not the only sign.
    const std::size_t stars = rgb::metals.size() - medal;
    for (std::size_t star = 0; star < stars; ++star) {
        const Vec2 way =
            heading(static_cast<float>(star) / static_cast<float>(stars) + (stars == 2 ? 0.25F : 0));
        canvas.star(centre + way * (stars > 1 ? 0.38F * radius : 0), (stars > 1 ? 0.38F : 0.62F) * radius,
                    blend(metal, rgb::white, 0.6F));
    }
}

} // namespace marble::client
