#include "client/view/effects.h"

#include "client/view/art.h"
#include "client/view/colours.h"
#include "client/view/marbles_view.h"
#include "client/view/theme_style.h"
#include "common/level/object_colours.h"
#include "common/rules/abilities.h"
#include "common/rules/hovering.h"
#include "common/sim/decks.h"

namespace marble::client {
namespace {

constexpr std::size_t max_particles = 1500;
constexpr float greatest_shake_px = 9;
/// A bump at more px per tick than this throws debris.
constexpr float hard_hit = 4;
/// In tiles. On a larger map, looking for the floor that has just gone would hold up the frame.
constexpr int largest_searched_map = 128 * 128;

Color faded(Color tint, float share) {
    tint.a = static_cast<std::uint8_t>(static_cast<float>(tint.a) * std::clamp(share, 0.F, 1.F));
    return tint;
}

} // namespace

Effects::Effects() : strokes_(paint_disc()) {}

void Effects::update(const FrameView& frame, float elapsed_seconds, bool reduced_motion) {
    reduced_motion_ = reduced_motion;
    for (Particle& particle : particles_) {
        particle.age += elapsed_seconds;
        particle.place += particle.velocity * elapsed_seconds;
        particle.velocity =
            particle.velocity * std::exp((particle.shape == Shape::Slab ? 3.F : -5.F) * elapsed_seconds);
    }
    std::erase_if(particles_, [](const Particle& particle) { return particle.age >= particle.lifetime; });
    for (const Event& event : frame.events) {
        show(event, frame);
    }
    for (const ConfirmedEvent& event : frame.confirmed_events) {
        celebrate(event, frame);
    }
    drop_lost_floor(frame);
    unrest_ = std::clamp(unrest_ - 3 * elapsed_seconds, 0.F, 1.F);
    shake_ = heading(between(0, 1)) * (greatest_shake_px * unrest_ * unrest_);
}

void Effects::clear() {
    particles_.clear();
    floor_ = {};
    unrest_ = 0;
}

void Effects::draw_below(RenderTarget& target) {
    for (const Particle& particle : particles_) {
        if (const float age = particle.age / particle.lifetime; particle.shape == Shape::Slab) {
            slabs_.add_turned(particle.place, particle.size * (1 - 0.7F * age),
                              heading(0.25F + particle.velocity.x * age / 400),
                              faded(particle.tint, 1 - age));
        }
    }
    slabs_.flush(target);
}

void Effects::draw_on_floor(RenderTarget& target) {
    for (const Particle& particle : particles_) {
        const float left = 1 - particle.age / particle.lifetime;
        if (particle.shape == Shape::Spark) {
            strokes_.add_stroke(particle.place, particle.place - particle.velocity * 0.025F,
                                particle.size * left, faded(particle.tint, 2 * left));
        } else if (particle.shape == Shape::Chip) {
            const float spin = particle.size * 7 + particle.lifetime * particle.age * (1 + left);
            const Vec2 along = heading(spin) * particle.size;
            const Vec2 across = heading(spin + 0.25F) * (0.7F * particle.size * std::cos(9 * spin));
            const Vec2 at = particle.place;
            const Color tint = faded(particle.tint, 3 * left);
            slabs_.add_corners(
                {at - along - across, at + along - across, at + along + across, at - along + across}, tint,
                shaded(tint, -0.2F));
        } else if (particle.shape == Shape::Ripple) {
            strokes_.add_arc(particle.place, particle.size * (1 - 0.75F * left * left),
                             1 + particle.size * left / 14, 0, 1, faded(particle.tint, left));
        }
    }
    slabs_.flush(target);
    strokes_.flush(target);
}

void Effects::celebrate(const ConfirmedEvent& event, const FrameView& frame) {
    if (event.kind == ConfirmedEvent::Kind::Goal) {
        const Vec2 ball = to_screen(frame.poses[frame.round.ball()].position);
        const std::uint32_t team = accent_rgb(team_colour(event.team));
        burst(ball, 70, 1100, colour(team), 1.1F);
        scatter_chips(ball, 220, 2200, std::array{team, team, rgb::white, rgb::gold}, 2);
        for (const float reach : {160.F, 320.F, 560.F}) {
            add({Shape::Ripple, ball, {}, reach, colour(team, 0.25F), 0.3F + reach / 900});
        }
        unrest_ = 1;
    } else if (event.kind == ConfirmedEvent::Kind::Fall && event.target) {
        const Vec2 place = to_screen(frame.poses[*event.subject].position);
        add({Shape::Ripple, place, {}, 90, accent_of(frame, *event.target), 0.5F});
        burst(place, 26, 520, accent_of(frame, *event.target), 0.6F);
        unrest_ =
            std::max(unrest_, frame.is_own(*event.subject) || frame.is_own(*event.target) ? 0.8F : 0.4F);
    } else if (event.kind == ConfirmedEvent::Kind::BoutOver && event.subject) {
        scatter_chips(to_screen(frame.poses[*event.subject].position), 90, 900, confetti_palette, 1.6F);
    }
}

void Effects::show(const Event& event, const FrameView& frame) {
    const Vec2 place = to_screen(event.position);
    const float force = std::min(to_screen(event.speed), 10.F);
    const auto ripple = [&](float size, Color tint, float lifetime) {
        add({Shape::Ripple, place, {}, size, tint, lifetime});
    };
    float jolt = force / 13;
    switch (event.kind) {
    case EventKind::WallBump:
    case EventKind::MarbleBump:
        burst(place, static_cast<int>(1.6F * force), 90 + 45 * force,
              colour(event.kind == EventKind::WallBump ? 0xcfdcff : 0xfff0b8));
        if (force > hard_hit) {
            const ThemeStyle& style = style_of(frame.setup.level->theme);
            scatter_chips(place, static_cast<int>(force), 50 * force,
                          std::array{style.wall_rgb, style.lip_rgb}, 0.6F);
            ripple(5 * force, colour(rgb::white, 0.7F), 0.22F);
        }
        break;
    case EventKind::Bumper:
        ripple(34, colour(rgb::bumper), 0.3F);
        break;
    case EventKind::Gem:
        burst(place, 8, 170, colour(rgb::gold));
        break;
    case EventKind::PowerUp:
        ripple(44, colour(power_rgb(power_of(frame.setup.map().tile(tile_under(event.position))))), 0.45F);
        break;
    case EventKind::Jump:
        burst(place, 6, 140, colour(rgb::gold));
        jolt = 0;
        break;
    case EventKind::Land:
        ripple(28, colour(rgb::white, 0.7F), 0.3F);
        jolt = 0.35F;
        break;
    case EventKind::Teleport:
        for (const Vec2 end : {place, to_screen(frame.poses[event.marble].position)}) {
            add({Shape::Ripple, end, {}, 46, colour(object_rgb({ObjectKind::Teleporter})), 0.4F});
        }
        break;
    case EventKind::Switch:
        ripple(48, colour(rgb::white), 0.4F);
        break;
    case EventKind::Crush:
        burst(place, 36, 480, accent_of(frame, event.marble), 0.6F);
        jolt = 0.9F;
        break;
    case EventKind::Lap:
        if (frame.is_own(event.marble)) {
            scatter_chips(place, 50, 800, std::array{rgb::gold, rgb::white}, 1.1F);
            ripple(130, colour(rgb::gold), 0.5F);
        }
        break;
    case EventKind::Gate:
    case EventKind::Checkpoint:
        if (frame.is_own(event.marble)) {
            ripple(36, colour(rgb::zone), 0.5F);
        }
        break;
    case EventKind::Finish:
        burst(place, 30, 420, accent_of(frame, event.marble), 0.8F);
        scatter_chips(place, frame.is_own(event.marble) ? 120 : 20, 1100, confetti_palette, 1.8F);
        break;
    case EventKind::Dash:
        ripple(26, accent_of(frame, event.marble), 0.25F);
        break;
    case EventKind::ShockWave:
        ripple(to_screen(shock_reach), colour(power_rgb(Power::Shock)), 0.4F);
        jolt = 0.8F;
        break;
    case EventKind::Kick:
        ripple(30, colour(rgb::ball), 0.2F);
        burst(place, 8, 260, colour(rgb::ball));
        jolt = force / 24;
        break;
    case EventKind::Puff:
        ripple(to_screen(puff_reach), accent_of(frame, event.marble), 0.45F);
        break;
    case EventKind::Fall:
    case EventKind::BallFall:
    case EventKind::Goal:
        break;
    }
    unrest_ = std::max(unrest_, frame.concerns_own(event) ? jolt : 0);
}

void Effects::drop_lost_floor(const FrameView& frame) {
    const Map& map = frame.setup.map();
    const World& world = frame.round.world;
    const bool crumbles = !frame.setup.layout->crumbling.empty() && floor_.tile_stages != world.tile_stages;
    const bool comparable = floor_.tile_stages.size() == world.tile_stages.size() &&
                            map.width() * map.height() <= largest_searched_map;
    for (int tile = 0;
         comparable && (crumbles || world.brink < floor_.brink) && tile < map.width() * map.height();
         ++tile) {
        const TilePos at{tile % map.width(), tile / map.width()};
        if (surface_below_decks(map, world, centre(at)) == Tile::Drop &&
            surface_below_decks(map, floor_, centre(at)) != Tile::Drop) {
            add({Shape::Slab,
                 to_screen(centre(at)),
                 {between(-6, 6), between(12, 24)},
                 to_screen(tile_size) / 2,
                 colour(tile_rgb(map.surface(centre(at)), style_of(frame.setup.level->theme))),
                 between(0.5F, 0.8F)});
        }
    }
    floor_.tile_stages = world.tile_stages;
    floor_.brink = world.brink;
}

void Effects::burst(Vec2 place, int count, float speed, Color tint, float lifetime) {
    for (int spark = 0; spark < count; ++spark) {
        const Vec2 way = heading(between(0, 1));
        add({Shape::Spark, place, way * (speed * between(0.35F, 1)), between(1.5F, 2.8F), tint,
             lifetime * between(0.6F, 1)});
    }
}

void Effects::scatter_chips(Vec2 place, int count, float speed, std::span<const std::uint32_t> tints,
                            float lifetime) {
    for (int chip = 0; chip < count; ++chip) {
        const Vec2 way = heading(between(0, 1));
        add({Shape::Chip, place, way * (speed * between(0.1F, 1)), between(2, 4),
             colour(tints[static_cast<std::size_t>(chip) % tints.size()]), lifetime * between(0.6F, 1)});
    }
}

void Effects::add(const Particle& particle) {
    const bool is_calm =
        particle.shape == Shape::Slab || (particle.shape == Shape::Ripple && particle.size < 150);
    if (particles_.size() < max_particles && (is_calm || !reduced_motion_)) {
        particles_.push_back(particle);
    }
}

float Effects::between(float low, float high) {
    return std::lerp(low, high, static_cast<float>(random_.between(0, 1000)) / 1000);
}

} // namespace marble::client
