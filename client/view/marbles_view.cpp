#include "client/view/marbles_view.h"

#include "client/core/easing.h"
#include "client/view/art.h"
#include "client/view/colours.h"
#include "common/rules/abilities.h"
#include "common/rules/modes.h"

namespace marble {
namespace {

constexpr float trail_seconds = 0.28F;
/// At its true rate, a fast marble's pattern would only flicker.
constexpr float spin = 0.55F;

/// At first a falling marble still hangs over the ledge.
bool is_below_floor(const DrawnMarble& marble) {
    return marble.state == MarbleState::Falling && marble.fallen > 0.1;
}

float radius_of(const Sight& sight, Slot slot) {
    const DrawnMarble& marble = sight.scene[slot];
    const float size =
        marble.state == MarbleState::Finished ? 0.7F : 1 - 0.85F * static_cast<float>(marble.fallen);
    return to_screen(sight.setup.tuning.marble_radius) * size;
}

} // namespace

std::optional<Look> look_of(const Sight& sight, Slot slot) {
    if (slot == sight.round.ball()) {
        return std::nullopt;
    }
    const Look own = sight.looks[slot];
    return sight.setup.mode->has_teams ? Look{team_colour(sight.round.players[slot].team), own.pattern} : own;
}

sf::Color accent_of(const Sight& sight, Slot slot, float opacity) {
    const std::optional<Look> look = look_of(sight, slot);
    return colour(look ? accent_rgb(look->colour) : rgb::white, opacity);
}

MarblesView::MarblesView() : glows_(paint_glow()), strokes_(paint_disc()) {}

void MarblesView::update(const Sight& sight, float seconds) {
    seconds_ = seconds;
    memories_.resize(sight.scene.size());
    for (Slot slot = 0; slot < sight.scene.size(); ++slot) {
        const DrawnMarble& marble = sight.scene[slot];
        auto& [last, orientation, trail] = memories_[slot];
        if (was_moved(last, marble) || marble.state != MarbleState::Rolling) {
            trail.clear();
        } else {
            const float speed = length(to_screen(marble.velocity));
            trail.push_back({to_screen(marble.position), seconds,
                             marble.dashing ? 1 : std::clamp((speed - 2) / 9, 0.F, 0.45F)});
        }
        if (!was_moved(last, marble)) {
            orientation.roll(to_screen(marble.position - last.position) *
                             (spin / to_screen(sight.setup.tuning.marble_radius)));
        }
        std::erase_if(
            trail, [&](const Footprint& print) { return std::abs(seconds - print.made_at) > trail_seconds; });
        last = marble;
    }
}

void MarblesView::draw_falling(sf::RenderTarget& target, const Sight& sight) {
    for (Slot slot = 0; slot < sight.scene.size(); ++slot) {
        if (is_below_floor(sight.scene[slot])) {
            add_sphere(sight, slot);
        }
    }
    spheres_.flush(target);
}

void MarblesView::draw_on_floor(sf::RenderTarget& target, const Sight& sight) {
    for (Slot slot = 0; slot < sight.scene.size(); ++slot) {
        const DrawnMarble& marble = sight.scene[slot];
        if (marble.is_on_map() && !is_below_floor(marble)) {
            add_sphere(sight, slot);
        }
        if (marble.state == MarbleState::Rolling || marble.state == MarbleState::Finished) {
            add_trail(sight, slot);
            glows_.add_square(to_screen(marble.position) + sf::Vector2f{2.5F, 5},
                              radius_of(sight, slot) * 1.5F, colour(rgb::black, 0.75F));
        }
        if (marble.state == MarbleState::Rolling && slot == sight.round.ball()) {
            glows_.add_square(to_screen(marble.position), radius_of(sight, slot) * 2.4F,
                              colour(rgb::white, 0.55F));
        } else if (marble.state == MarbleState::Rolling) {
            add_rings(sight, slot);
        }
    }
    glows_.flush(target);
    strokes_.flush(target);
    spheres_.flush(target);
}

void MarblesView::draw_outlines(sf::RenderTarget& target, const Sight& sight, const Round& round) {
    for (Slot slot = 0; slot < round.world.marbles.size(); ++slot) {
        if (const Marble& marble = round.world.marbles[slot]; marble.state == MarbleState::Rolling) {
            strokes_.add_arc(to_screen(marble.position), to_screen(sight.setup.tuning.marble_radius), 1, 0, 1,
                             accent_of(sight, slot));
        }
    }
    strokes_.flush(target);
}

void MarblesView::add_sphere(const Sight& sight, Slot slot) {
    const DrawnMarble& marble = sight.scene[slot];
    const auto depth = static_cast<float>(marble.fallen);
    // One that is not in the round at all is the ghost of a time trial.
    const float passing = marble.ghost && sight.round.in_motion() ? 0.6F : 1;
    const float solidity = marble.ghost && !sight.round.in_use(slot) ? 0.4F : passing;
    const float opacity = solidity * (1 - depth * depth * depth);
    spheres_.add({to_screen(marble.position) + sf::Vector2f{0, 26 * depth * depth}, radius_of(sight, slot),
                  look_of(sight, slot), memories_[slot].orientation, opacity, depth});
}

void MarblesView::add_trail(const Sight& sight, Slot slot) {
    const std::deque<Footprint>& trail = memories_[slot].trail;
    const auto freshness = [&](std::size_t i) { return 1 - (seconds_ - trail[i].made_at) / trail_seconds; };
    const auto side = [&](std::size_t i) {
        const sf::Vector2f way =
            trail[std::min(i + 1, trail.size() - 1)].place - trail[std::max<std::size_t>(i, 1) - 1].place;
        return sf::Vector2f{-way.y, way.x} *
               (radius_of(sight, slot) * 1.1F * freshness(i) / std::max(length(way), 0.01F));
    };
    const auto tint = [&](std::size_t i) { return accent_of(sight, slot, trail[i].strength * freshness(i)); };
    for (std::size_t i = 1; i < trail.size(); ++i) {
        glows_.add_band({trail[i - 1].place, trail[i].place}, {side(i - 1), side(i)}, {tint(i - 1), tint(i)});
    }
}

/// The white ring tells the players here which marble is theirs. It is whole when they can dash.
void MarblesView::add_rings(const Sight& sight, Slot slot) {
    const sf::Vector2f centre = to_screen(sight.scene[slot].position);
    const float radius = radius_of(sight, slot);
    const Player& player = sight.round.players[slot];
    if (player.power != Power::None) {
        const auto left =
            static_cast<float>(FractionalTicks{player.power_ends_at - sight.round.played()} / power_time);
        const sf::Color tint = colour(power_rgb(player.power));
        glows_.add_square(centre, radius * 2.4F, colour(power_rgb(player.power), 0.45F));
        // Thick for heavy, studded for grip and pulsing for a shock wave, so that colour is not the only
        // sign.
        const int studs = player.power == Power::Grip ? 10 : 1;
        const float pulse = player.power == Power::Shock ? 2 + 2 * std::sin(12 * seconds_) : 0;
        for (int stud = 0; stud < studs; ++stud) {
            const float from = static_cast<float>(stud) / static_cast<float>(studs);
            const float to = std::min(studs > 1 ? from + 0.055F : 1, std::clamp(left, 0.F, 1.F));
            if (to > from) {
                strokes_.add_arc(centre, radius + 8.5F + pulse, player.power == Power::Shock ? 1.2F : 2.6F,
                                 from, to, tint);
            }
        }
    }
    if (sight.is_own(slot)) {
        const auto charge =
            static_cast<float>(1 - FractionalTicks{dash_ready_in(sight.round, slot)} / dash_cooldown);
        strokes_.add_arc(centre, radius + 3.8F, 1.5F, 0, 1, colour(rgb::white, 0.25F));
        strokes_.add_arc(centre, radius + 3.8F, 1.5F, 0, std::max(charge, 0.F),
                         colour(rgb::white, charge < 1 ? 0.6F : 1));
    }
}

} // namespace marble
