#include "client/view/sparks.h"

#include "client/view/art.h"
#include "client/view/colours.h"

#include <algorithm>

namespace marble {
namespace {

constexpr std::chrono::duration<float> lifetime = std::chrono::milliseconds{220};
constexpr Fixed gentlest = 0.8_px;

} // namespace

Sparks::Sparks() : glows_(paint_glow()), rings_(paint_ring()) {}

void Sparks::draw(sf::RenderTarget& target, const Game& game, Time now) {
    for (const Event& bump : game.bumps()) {
        if (bump.speed >= gentlest) {
            sparks_.push_back(
                {to_screen(bump.position), std::min(12 + 3 * to_screen(bump.speed), 40.F), now});
        }
    }
    std::erase_if(sparks_, [&](const Spark& spark) { return now - spark.began >= lifetime; });
    for (const Spark& spark : sparks_) {
        const float age = (now - spark.began) / lifetime;
        glows_.add_square(spark.centre, spark.size * 0.8F, colour(0xfff3b8, 0.8F * (1 - age) * (1 - age)));
        rings_.add_square(spark.centre, spark.size * (0.4F + 0.8F * age),
                          colour(rgb::white, 0.7F * (1 - age)));
    }
    glows_.flush(target);
    rings_.flush(target);
}

} // namespace marble
