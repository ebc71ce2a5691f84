#include "common/bots/bot_match.h"

namespace marble::inline bots {

BotMatch::BotMatch(const Setup& setup, std::span<const Skill> skills_in_turn, std::uint64_t seed)
    : setup_(setup), nav_data_(setup), round_(setup, {}), record_(setup.capacity), work_(setup.marbles()) {
    Random random{seed};
    for (Slot slot = 0; slot < setup.capacity; ++slot) {
        bots_.emplace_back(random.next(), skills_in_turn[slot % skills_in_turn.size()]);
        record_.arrivals.push_back({slot, true});
    }
}

void BotMatch::tick() {
    advance(round_, setup_, record_, work_);
    record_.arrivals.clear();
    for (Slot slot = 0; slot < bots_.size(); ++slot) {
        record_.inputs[slot] = bots_[slot].steer(round_, setup_, nav_data_, slot);
    }
}

void BotMatch::play_to_results() {
    while (round_.phase != Phase::Results) {
        tick();
    }
}

} // namespace marble::inline bots
