// Marbles against marbles. All contacts are worked out from the same state and then applied together, so
// the order of the slots gives nobody an edge.
#pragma once

#include "common/sim/events.h"
#include "common/sim/map.h"
#include "common/sim/movers.h"
#include "common/sim/pair_grid.h"
#include "common/sim/tuning.h"
#include "common/sim/world.h"

#include <cstddef>
#include <optional>
#include <span>
#include <vector>

namespace marble {

/// Two marbles that touch during a substep.
struct Contact {
    Pair pair;
    /// From `a` to `b`, at the moment when they touch.
    Direction normal;
    /// How much of the substep has gone by then.
    Ratio delay;
    bool closing = false;
    bool reported = false;
};

class Bumps {
public:
    explicit Bumps(std::size_t capacity);

    /// Notes who is near enough to meet during this tick, and wakes those who may as they are going.
    void begin_tick(std::span<Marble> marbles, Movers& movers, const Tuning& tuning);

    /// Exchanges momentum between the marbles that meet in this substep. It moves nobody: it leaves a
    /// `shove` for each marble to add to its move, so that walls have the last word.
    void collide(std::span<Marble> marbles, Movers& movers, const Map& map, const Tuning& tuning, int substep,
                 Events& events);

    Vec shove(Slot slot) const { return limited(shares_[slot].shove, max_shove); }
    std::span<const Contact> contacts() const { return contacts_; }

    /// The marble that pushed this one hardest in this tick, however gently.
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

    PairGrid grid_;
    std::vector<Contact> contacts_;
    std::vector<Share> shares_;
    std::vector<Push> pushes_;
};

} // namespace marble
