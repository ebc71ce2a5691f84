#include "tools/harness/reaction_model.h"

#include <algorithm>

namespace marble::tools {

void ReactionModel::see(const Round& shown, Input held, Ticks delay) {
    if (seen_.empty() || seen_.back().tick != shown.tick) {
        seen_.push_back(shown);
        presses_.push_back({shown.tick + delay, held});
    }
    while (seen_.size() > 1 && shown.tick - seen_[1].tick >= reaction_time) {
        seen_.pop_front();
    }
    while (presses_.size() > 1 && presses_[1].from <= seen_.front().tick) {
        presses_.pop_front();
    }
}

Round ReactionModel::expect(const Setup& setup, Slot own) const {
    Round round = seen_.front();
    World world = round.world;
    Workspace work{setup.marbles()};
    std::vector<Input> inputs(setup.capacity);
    auto press = presses_.begin();
    const Ticks ahead = std::min(presses_.back().from - round.tick, 3 * reaction_time);
    for (Ticks tick{}; round.in_motion() && tick < ahead; ++tick) {
        while (press + 1 != presses_.end() && (press + 1)->from <= round.tick + tick) {
            ++press;
        }
        inputs[own] = press->input;
        // A person foresees walls, but no bumps and no falls.
        for (Slot slot = 0; slot < setup.marbles(); ++slot) {
            world.marbles[slot].ghost = true;
            world.marbles[slot].state = round.world.marbles[slot].state;
        }
        step(world, setup.map(), setup.tuning, inputs, work);
    }
    for (Slot slot = 0; slot < setup.marbles(); ++slot) {
        round.world.marbles[slot].position = world.marbles[slot].position;
        round.world.marbles[slot].velocity = world.marbles[slot].velocity;
    }
    // They know when they last dashed without looking.
    if (round.phase == seen_.back().phase) {
        round.phase_age = seen_.back().phase_age;
        round.players[own].dashed_at = seen_.back().players[own].dashed_at;
    }
    return round;
}

} // namespace marble::tools
