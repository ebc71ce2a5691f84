#include "common/rules/hovering.h"

#include "common/rules/abilities.h"
#include "common/rules/scoring.h"

#include <algorithm>

namespace marble::inline rules {
namespace {

void puff(Round& round, Vec middle) {
    for (Slot slot = 0; slot < round.players.size(); ++slot) {
        Marble& marble = round.world.marbles[slot];
        std::optional<Ticks>& slowed_at = round.players[slot].slowed_at;
        const bool is_immune = slowed_at && round.played() - *slowed_at < puff_immunity;
        if (marble.state == MarbleState::Rolling && !is_immune &&
            squared(marble.position - middle) <= squared(puff_reach)) {
            marble.velocity = marble.velocity / 2;
            slowed_at = round.played();
        }
    }
}

} // namespace

void put_out(Round& round, const Setup& setup, Slot slot) {
    round.world.marbles[slot].state = MarbleState::Out;
    if (setup.rules.hovering && !has_gone_to_overtime(round, setup)) {
        round.world.marbles[slot].velocity = {};
        round.players[slot].hovering = true;
        round.players[slot].dashed_at.reset();
    }
}

void drive_hovering(Round& round, const Setup& setup, Events& events) {
    for (Slot slot = 0; slot < round.players.size(); ++slot) {
        Player& player = round.players[slot];
        if (!player.hovering) {
            continue;
        }
        Vec& position = round.world.marbles[slot].position;
        position += limited(scaled(as_vec({player.input.x, player.input.y}), hover_speed.units, Input::full),
                            hover_speed);
        position = {std::clamp(position.x, Fixed{}, tile_size * setup.map().width()),
                    std::clamp(position.y, Fixed{}, tile_size * setup.map().height())};
        if (player.input.button && dash_ready_in(round, slot) == Ticks{}) {
            player.dashed_at = round.played();
        }
        // Like a shock wave it comes a moment after the press, by when every client can predict it.
        if (player.dashed_at == round.played() - dash_time) {
            puff(round, position);
            events.add({EventKind::Puff, slot, position});
        }
    }
}

} // namespace marble::inline rules
