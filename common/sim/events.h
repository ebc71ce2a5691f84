// What happened during a step, for rules, sound and effects to read afterwards.
#pragma once

#include "common/sim/fixed.h"
#include "common/sim/world.h"

#include <cstddef>
#include <cstdint>
#include <vector>

namespace marble::inline sim {

enum class EventKind : std::uint8_t {
    WallBump,
    MarbleBump,
    Bumper,
    Gem,
    PowerUp,
    Checkpoint,
    Goal,
    /// A player's marble fell. The ball has an event of its own, since it has no `Player` for the rules to
    /// look up.
    Fall,
    BallFall,
    Finish,
    Jump,
    Land,
    Teleport,
    /// A switch was pressed while its channel was off.
    Switch,
    /// A bar left a marble no room. Its fall is an event of its own.
    Crush,
    // The rules add these last kinds, and not the step.
    /// A marble passed its next gate. At the last gate of a lap, the event is `Lap` or `Finish`.
    Gate,
    Lap,
    Dash,
    ShockWave,
    Kick,
    Puff,
};

constexpr bool is_bump(EventKind kind) {
    return kind == EventKind::WallBump || kind == EventKind::MarbleBump || kind == EventKind::Bumper;
}

constexpr bool is_pick_up(EventKind kind) {
    return kind == EventKind::Gem || kind == EventKind::PowerUp;
}

constexpr bool ends_rolling(EventKind kind) {
    return kind == EventKind::Fall || kind == EventKind::BallFall || kind == EventKind::Finish;
}

struct Event {
    EventKind kind;
    Slot marble;
    /// Where the marble was, or midway between two; for a pickup, a bumper or a pad, the centre of that.
    Vec position;
    /// The speed of a bump, along its normal, or of a ball that was kicked.
    Fixed speed{};
    /// The second marble of a `MarbleBump`.
    Slot other = 0;
};

class Events {
public:
    explicit Events(std::size_t marbles) : bump_limit_(4 * marbles) { list_.reserve(24 * marbles); }

    /// Adds an event. A pile-up can make any number of bumps. Those beyond a limit go unreported, which keeps
    /// room for the events that decide the score.
    void add(const Event& event) {
        if (!is_bump(event.kind) || list_.size() < bump_limit_) {
            list_.push_back(event);
        }
    }

    void clear() { list_.clear(); }
    auto begin() const { return list_.begin(); }
    auto end() const { return list_.end(); }

private:
    std::size_t bump_limit_;
    std::vector<Event> list_;
};

} // namespace marble::inline sim
