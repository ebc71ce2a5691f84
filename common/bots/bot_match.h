// A round of bots alone, with no server, as fast as the CPU allows.
#pragma once

#include "common/bots/bot.h"
#include "common/rules/advance.h"

#include <cstdint>
#include <span>
#include <vector>

namespace marble::inline bots {

class BotMatch {
public:
    /// Fills every slot of the setup. The bots take the `skills_in_turn`, which must not be empty.
    BotMatch(const Setup& setup, std::span<const Skill> skills_in_turn, std::uint64_t seed);

    void tick();
    void play_to_results();

    const Setup& setup() const { return setup_; }
    const NavData& survey() const { return nav_data_; }
    const Round& round() const { return round_; }
    /// Returns the inputs, arrivals and departures of the next tick.
    const TickRecord& record() const { return record_; }
    const Events& events() const { return work_.events; }
    Skill skill(Slot slot) const { return bots_[slot].skill(); }

private:
    Setup setup_;
    NavData nav_data_;
    Round round_;
    TickRecord record_;
    Workspace work_;
    std::vector<Bot> bots_;
};

} // namespace marble::inline bots
