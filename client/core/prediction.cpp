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
    event_filter_.forget_before(confirmed.tick);
    for (Slot slot = 0; !with_rivals_ && slot < setup_.marbles(); ++slot) {
        if (std::ranges::find(own_slots_, slot) == own_slots_.end()) {
            present_.world.marbles[slot] = {};
        }
    }
}

void Prediction::simulate_to(Tick tick, const InputHistory& input_history, std::vector<Event>& new_events) {
    while (present_.tick < tick && present_.tick - confirmed_tick_ < horizon) {
        play_one(present_, input_history.at(present_.tick.next()));
        event_filter_.sift(work_.events, present_.tick, new_events);
    }
}

void Prediction::peek(Tick clock, const LocalInput& input) {
    coming_ = present_;
    if (present_.tick == clock && present_.tick - confirmed_tick_ < horizon) {
        play_one(coming_, input);
    }
}

void Prediction::play_one(Round& round, const std::optional<LocalInput>& input) {
    // Rivals most likely go on doing what they did.
    for (Slot slot = 0; slot < round.players.size(); ++slot) {
        record_.inputs[slot] = round.players[slot].input;
    }
    for (std::size_t player = 0; input && player < own_slots_.size(); ++player) {
        record_.inputs[own_slots_[player]] = (*input)[player];
    }
    advance(round, setup_, record_, work_);
}

} // namespace marble::client
