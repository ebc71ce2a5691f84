#include "client/view/marbles_view.h"

#include "client/core/easing.h"
#include "client/view/art.h"
#include "client/view/colours.h"
#include "common/rules/abilities.h"
#include "common/rules/ball.h"
#include "common/rules/hovering.h"

namespace marble::client {
namespace {

constexpr float trail_seconds = 0.28F;
constexpr float squash_seconds = 0.16F;
/// At its true rate, a fast marble's pattern would only flicker.
constexpr float spin = 0.55F;
/// An own marble leans this far within its ring, the way that it is pushed.
constexpr float lean_px = 1.6F;

/// At first a falling marble still hangs over the ledge.
bool is_below_floor(const MarblePose& marble) {
    return marble.state == MarbleState::Falling && marble.fallen > 0.1;
}

float radius_of(const FrameView& frame, Slot slot) {
    const MarblePose& marble = frame.poses[slot];
    const float size = marble.state == MarbleState::Finished || marble.hovering
                           ? 0.7F
                           : 1 - 0.85F * static_cast<float>(marble.fallen);
    return to_screen(frame.setup.tuning.marble_radius) * size * (1 + static_cast<float>(marble.height) / 90);
}

bool was_hit(const FrameView& frame, Slot slot) {
    return std::ranges::any_of(frame.events, [&](const Event& event) {
        const bool is_bump = event.kind == EventKind::MarbleBump;
        return (is_bump && event.other == slot) ||
               (event.marble == slot &&
                (is_bump || event.kind == EventKind::WallBump || event.kind == EventKind::Bumper));
    });
}

int studs_of(Power power) {
    if (power == Power::Heavy) {
        return 4;
    }
    return power == Power::Grip ? 10 : 1;
}

/// Returns where the marble is drawn, which in the air is above its shadow.
Vec2 drawn_centre(const MarblePose& marble) {
    return to_screen(marble.position) - to_vec2(0, marble.height);
}

/// Returns the way that a player here pushes, with a length of 1 at most. Unlike the marble's motion, it has
/// no input delay.
Vec2 push_of(const FrameView& frame, Slot slot) {
    const MarblePose& marble = frame.poses[slot];
    if (!frame.is_own(slot) || marble.state != MarbleState::Rolling) {
        return {};
    }
    const Vec2 stick{static_cast<float>(marble.pressed.x), static_cast<float>(marble.pressed.y)};
    return stick / std::max(length(stick), float{Input::full});
}

} // namespace

std::optional<Skin> skin_of(const FrameView& frame, Slot slot) {
    if (slot == frame.round.ball()) {
        return std::nullopt;
    }
    const Skin own = frame.skins[slot];
    return frame.setup.has_teams() ? Skin{team_colour(frame.round.players[slot].team), own.pattern} : own;
}

Color accent_of(const FrameView& frame, Slot slot, float opacity) {
    const std::optional<Skin> skin = skin_of(frame, slot);
    return colour(skin ? accent_rgb(skin->colour) : rgb::ball, opacity);
}

MarblesView::MarblesView() : glows_(paint_glow()), strokes_(paint_disc()) {}

void MarblesView::update(const FrameView& frame, float seconds, bool squashes) {
    seconds_ = seconds;
    memories_.resize(frame.poses.size());
    for (Slot slot = 0; slot < frame.poses.size(); ++slot) {
        const MarblePose& marble = frame.poses[slot];
        auto& [last, orientation, trail, squash, hit_at] = memories_[slot];
        if (const Vec2 jolt = to_screen(marble.velocity - last.velocity);
            squashes && length(jolt) > 1.5F && was_hit(frame, slot)) {
            squash = jolt * (std::min(length(jolt) / 22, 0.3F) / length(jolt));
            hit_at = seconds;
        }
        if (was_moved(last, marble) || marble.state != MarbleState::Rolling) {
            trail.clear();
        } else {
            const float speed = length(to_screen(marble.velocity));
            trail.push_back({drawn_centre(marble), seconds,
                             marble.dashing ? 1 : std::clamp((speed - 2) / 9, 0.F, 0.45F)});
        }
        if (!was_moved(last, marble)) {
            orientation.roll(to_screen(marble.position - last.position) *
                             (spin / to_screen(frame.setup.tuning.marble_radius)));
        }
        std::erase_if(
            trail, [&](const Footprint& print) { return std::abs(seconds - print.made_at) > trail_seconds; });
        last = marble;
    }
}

void MarblesView::draw_falling(RenderTarget& target, const FrameView& frame) {
    for (Slot slot = 0; slot < frame.poses.size(); ++slot) {
        if (is_below_floor(frame.poses[slot])) {
            add_sphere(frame, slot);
        }
    }
    spheres_.flush(target);
}

void MarblesView::draw_on_floor(RenderTarget& target, const FrameView& frame) {
    for (Slot slot = 0; slot < frame.poses.size(); ++slot) {
        const MarblePose& marble = frame.poses[slot];
        if (marble.is_on_map() && !is_below_floor(marble)) {
            add_sphere(frame, slot);
        }
        if (marble.state == MarbleState::Rolling || marble.state == MarbleState::Finished) {
            add_trail(frame, slot);
            glows_.add_square(to_screen(marble.position) + Vec2{2.5F, 5}, radius_of(frame, slot) * 1.5F,
                              colour(rgb::black, 0.75F));
        }
        if (marble.state == MarbleState::Rolling && (!marble.ghost || frame.round.in_use(slot))) {
            // A dark contour sets every colour off from every floor.
            strokes_.add_arc(drawn_centre(marble), radius_of(frame, slot), 2.4F, 0, 1, colour(rgb::panel));
        }
        if (marble.state == MarbleState::Rolling && slot == frame.round.ball()) {
            add_ball_marker(frame);
        } else if (marble.state == MarbleState::Rolling) {
            add_rings(frame, slot);
        } else if (marble.hovering && frame.is_own(slot) && frame.round.in_motion()) {
            add_hover_marker(frame, slot);
        }
    }
    glows_.flush(target);
    strokes_.flush(target);
    spheres_.flush(target);
}

void MarblesView::draw_outlines(RenderTarget& target, const FrameView& frame, const Round& round) {
    for (Slot slot = 0; slot < round.world.marbles.size(); ++slot) {
        if (const Marble& marble = round.world.marbles[slot]; marble.state == MarbleState::Rolling) {
            strokes_.add_arc(to_screen(marble.position), to_screen(frame.setup.tuning.marble_radius), 1, 0, 1,
                             accent_of(frame, slot));
        }
    }
    strokes_.flush(target);
}

void MarblesView::add_sphere(const FrameView& frame, Slot slot) {
    const MarblePose& marble = frame.poses[slot];
    const auto depth = static_cast<float>(marble.fallen);
    // One that is not in the round at all is the ghost of a time trial.
    const float passing = marble.ghost && marble.height == 0 && frame.round.in_motion() ? 0.6F : 1;
    const float solidity = marble.hovering || (marble.ghost && !frame.round.in_use(slot)) ? 0.4F : passing;
    const float opacity = solidity * (1 - depth * depth * depth);
    const Memory& memory = memories_[slot];
    const float squash_left = std::max(1 - std::abs(seconds_ - memory.hit_at) / squash_seconds, 0.F);
    spheres_.add({drawn_centre(marble) + Vec2{0, 26 * depth * depth} + push_of(frame, slot) * lean_px,
                  radius_of(frame, slot), skin_of(frame, slot), memory.orientation, opacity, depth,
                  memory.squash * squash_left});
}

void MarblesView::add_trail(const FrameView& frame, Slot slot) {
    const std::deque<Footprint>& trail = memories_[slot].trail;
    const auto freshness = [&](std::size_t i) { return 1 - (seconds_ - trail[i].made_at) / trail_seconds; };
    const auto side = [&](std::size_t i) {
        const Vec2 way =
            trail[std::min(i + 1, trail.size() - 1)].place - trail[std::max<std::size_t>(i, 1) - 1].place;
        return Vec2{-way.y, way.x} *
               (radius_of(frame, slot) * 1.1F * freshness(i) / std::max(length(way), 0.01F));
    };
    const auto tint = [&](std::size_t i) { return accent_of(frame, slot, trail[i].strength * freshness(i)); };
    for (std::size_t i = 1; i < trail.size(); ++i) {
        glows_.add_band({trail[i - 1].place, trail[i].place}, {side(i - 1), side(i)}, {tint(i - 1), tint(i)});
    }
}

void MarblesView::add_rings(const FrameView& frame, Slot slot) {
    const Vec2 centre = drawn_centre(frame.poses[slot]);
    const float radius = radius_of(frame, slot);
    const Player& player = frame.round.players[slot];
    if (player.power != Power::None) {
        const auto left =
            static_cast<float>(FractionalTicks{player.power_ends_at - frame.round.played()} / power_time);
        const Color tint = colour(power_rgb(player.power));
        glows_.add_square(centre, radius * 2.4F, colour(power_rgb(player.power), 0.45F));
        // Four blocks for heavy, studs for grip and a pulse for a shock wave, so that colour is not the only
        // sign.
        const int studs = studs_of(player.power);
        const float pulse = player.power == Power::Shock ? 2 + 2 * std::sin(12 * seconds_) : 0;
        for (int stud = 0; stud < studs; ++stud) {
            const float from = static_cast<float>(stud) / static_cast<float>(studs);
            const float to =
                std::min(studs > 1 ? from + 0.5F / static_cast<float>(studs) : 1, std::clamp(left, 0.F, 1.F));
            if (to > from) {
                strokes_.add_arc(
                    centre, radius + 9.5F + pulse,
                    player.power == Power::Shock ? 1.2F : 2.6F + (player.power == Power::Heavy ? 1.6F : 0),
                    from, to, tint);
            }
        }
    }
    if (frame.is_own(slot)) {
        add_dash_ring(frame, slot);
        add_puff(frame, slot);
    }
}

/// Shows a press in the very frame of it, by a puff behind the marble.
void MarblesView::add_puff(const FrameView& frame, Slot slot) {
    const Vec2 centre = drawn_centre(frame.poses[slot]);
    const float radius = radius_of(frame, slot);
    const Vec2 push = push_of(frame, slot);
    const bool dashes = frame.poses[slot].pressed.button &&
                        (frame.poses[slot].dashing || dash_ready_in(frame.round, slot) == Ticks{});
    if (dashes || push != Vec2{}) {
        glows_.add_square(centre - push * (radius + 7), radius * (dashes ? 2.2F : 0.9F),
                          colour(rgb::white, dashes ? 0.7F : 0.55F * length(push)));
    }
}

/// The white ring tells the players here which marble is theirs. It is whole when they can dash.
void MarblesView::add_dash_ring(const FrameView& frame, Slot slot) {
    const Vec2 centre = drawn_centre(frame.poses[slot]);
    const float radius = radius_of(frame, slot) + 3.8F;
    const auto charge = static_cast<float>(1 - FractionalTicks{dash_ready_in(frame.round, slot)} /
                                                   dash_cooldown_of(frame.round.players[slot]));
    strokes_.add_arc(centre, radius, 3, 0, 1, colour(rgb::panel, 0.7F));
    strokes_.add_arc(centre, radius, 1.5F, 0, 1, colour(rgb::white, 0.25F));
    strokes_.add_arc(centre, radius, 1.5F, 0, std::max(charge, 0.F),
                     colour(rgb::white, charge < 1 ? 0.6F : 1));
}

/// The ball glows in a colour that no marble has, within a broken ring that turns. The ring closes while a
/// player here can kick.
void MarblesView::add_ball_marker(const FrameView& frame) {
    constexpr int arcs = 4;
    const Slot ball = frame.round.ball();
    const Vec2 centre = drawn_centre(frame.poses[ball]);
    const float radius = radius_of(frame, ball);
    const bool is_in_reach =
        std::ranges::any_of(frame.own, [&](Slot own) { return can_kick(frame.round, frame.setup, own); });
    glows_.add_square(centre, radius * 3.2F, colour(rgb::ball, 0.7F));
    for (int arc = 0; arc < arcs; ++arc) {
        const float from = static_cast<float>(arc) / arcs + seconds_ / 4;
        strokes_.add_arc(centre, radius + 6, 2.2F, from, from + (is_in_reach ? 1.F : 0.55F) / arcs,
                         colour(rgb::ball));
    }
}

/// Shows a player who hovers how far their puff reaches, and when it is ready.
void MarblesView::add_hover_marker(const FrameView& frame, Slot slot) {
    strokes_.add_arc(to_screen(frame.poses[slot].position), to_screen(puff_reach), 1.2F, 0, 1,
                     accent_of(frame, slot, 0.55F));
    add_dash_ring(frame, slot);
}

} // namespace marble::client
