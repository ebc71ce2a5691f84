#include "client/core/prediction.h"

#include <algorithm>
#include <utility>

namespace marble::client {

Prediction::Prediction(Setup setup, std::vector<Slot> own_slots, const Round& confirmed, bool with_rivals)
    : setup_(std::move(setup)), own_slots_(std::move(own_slots)), with_rivals_(with_rivals),
      record_(setup_.capacity), work_(setup_.marbles()) {
    rollback(confirmed);
    coming_ = present_;
}

void Prediction::rollback(const Round& confirmed) {
    confirmed_tick_ = confirmed.tick;
    present_ = confirmed;
    is_frozen_.reset();
    for (Slot slot = 0; !with_rivals_ && slot < setup_.marbles(); ++slot) {
        if (std::ranges::find(own_slots_, slot) == own_slots_.end()) {
            present_.world.marbles[slot] = {};
        }
    }
}

void Prediction::freeze(Slot slot) {
    is_frozen_[slot] = true;
}

void Prediction::simulate_to(Tick tick, const KnownInput& known, std::vector<TimedEvent>& events) {
    while (present_.tick < tick && present_.tick - confirmed_tick_ < horizon) {
        play_one(present_, known.rivals, known.own.at(present_.tick.next()));
        for (const Event& event : work_.events) {
            events.push_back({event, present_.tick});
        }
    }
}

void Prediction::peek(Tick clock, const KnownInput& known, const LocalInput& held) {
    coming_ = present_;
    if (present_.tick == clock && present_.tick - confirmed_tick_ < horizon) {
        play_one(coming_, known.rivals, known.own.at(clock.next()).value_or(held));
    }
}

void Prediction::play_one(Round& round, const RivalInputs& rivals, const std::optional<LocalInput>& own) {
    for (Slot slot = 0; slot < round.players.size(); ++slot) {
        record_.inputs[slot] =
            round.in_use(slot) && !is_frozen_[slot] ? rivals.next_input(round, slot) : Input{};
        if (is_frozen_[slot]) {
            // It stays in the round, since the rules count who is left.
            round.world.marbles[slot].velocity = {};
            round.world.marbles[slot].ghost = true;
        }
    }
    for (std::size_t player = 0; own && player < own_slots_.size(); ++player) {
        record_.inputs[own_slots_[player]] = (*own)[player];
    }
    advance(round, setup_, record_, work_);
}

} // namespace marble::client
