#include "client/core/prediction.h"

#include <utility>

namespace marble {

Prediction::Prediction(Setup setup, std::vector<Slot> own_slots, const Round& confirmed)
    : setup_(std::move(setup)), own_slots_(std::move(own_slots)), confirmed_tick_(confirmed.tick),
      present_(confirmed), coming_(confirmed), record_(setup_.capacity), work_(setup_.capacity) {}

void Prediction::restore(const Round& confirmed) {
    confirmed_tick_ = confirmed.tick;
    present_ = confirmed;
}

void Prediction::play_to(Tick tick, const InputLog& log, std::vector<Event>* events) {
    while (present_.tick < tick && present_.tick - confirmed_tick_ < horizon) {
        play_one(present_, log.at(present_.tick.next()));
        if (events != nullptr) {
            events->insert(events->end(), work_.events.begin(), work_.events.end());
        }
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

} // namespace marble
