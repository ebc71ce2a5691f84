// The contact solver, for marbles against marbles. All impulses are worked out from the same state and then
// applied together (Jacobi style), so the order of the slots gives nobody an edge.
#pragma once

#include "common/sim/awake_set.h"
#include "common/sim/broad_phase.h"
#include "common/sim/events.h"
#include "common/sim/map.h"
#include "common/sim/tuning.h"
#include "common/sim/world.h"

#include <cstddef>
#include <optional>
#include <span>
#include <vector>

namespace marble::inline sim {

/// Two marbles that touch during a substep.
struct Contact {
    Pair pair;
    /// The normal points from `a` to `b`, at the time of impact.
    Direction normal;
    /// The time of impact, as a share of the substep.
    Ratio delay;
    bool closing = false;
    bool reported = false;
};

class ContactSolver {
public:
    explicit ContactSolver(std::size_t capacity);

    /// Runs the broad phase, and wakes the marbles that may meet during this tick.
    void begin_tick(std::span<Marble> marbles, AwakeSet& awake_set, const Tuning& tuning);

    /// Applies impulses to the marbles that meet in this substep. It moves nobody: it leaves a `shove`, a
    /// position correction, for each marble to add to its move, so that walls have the last word.
    void collide(std::span<Marble> marbles, AwakeSet& awake_set, const Map& map, const Tuning& tuning,
                 int substep, Events& events);

    Vec shove(Slot slot) const { return limited(shares_[slot].shove, max_shove); }
    std::span<const Contact> contacts() const { return contacts_; }

    /// Returns the marble that pushed this one hardest in this tick, however gently.
    std::optional<Slot> pusher(Slot slot) const { return pushes_[slot].by; }

    /// Makes every ghost that overlaps nobody solid.
    void end_tick(std::span<Marble> marbles, const Tuning& tuning);

private:
    static constexpr Fixed max_shove = 6_px;

    struct Share {
        Vec shove;
        Vec velocity_change;
        int closing_contacts = 0;
        bool overlapping = false;
    };

    struct Push {
        std::optional<Slot> by;
        std::int64_t strength = 0;
    };

    void forget_contacts();
    void find_contact(Pair pair, std::span<const Marble> marbles, const Map& map, Fixed diameter,
                      int substep);
    bool count_closing_contacts(std::span<const Marble> marbles);
    void exchange_momentum(Contact& contact, std::span<const Marble> marbles, const Tuning& tuning,
                           Events& events);

    BroadPhase broad_phase_;
    std::vector<Contact> contacts_;
    std::vector<Share> shares_;
    std::vector<Push> pushes_;
};

} // namespace marble::inline sim
