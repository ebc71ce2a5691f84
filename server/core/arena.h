// One game: its seats, its bots, and round after round of the rotation. It knows nothing of the network.
#pragma once

#include "common/base/random.h"
#include "common/bots/bot.h"
#include "common/net/messages.h"
#include "common/rules/advance.h"
#include "server/core/config.h"
#include "server/core/status.h"

#include <cstddef>
#include <optional>
#include <string>
#include <vector>

namespace marble {

class Arena {
public:
    Arena(ServerConfig config, std::uint64_t seed);

    std::size_t people() const;
    /// People and bots.
    std::size_t occupied() const;
    /// Bots do not count: they give up their seats.
    bool has_room_for(std::size_t newcomers) const { return people() + newcomers <= seats_.size(); }

    /// There must be room.
    Slot seat(std::string_view wanted_name);
    void unseat(Slot slot);

    /// Sets a person's input for the coming tick. Their marble enters the round with their first input.
    /// `upcoming` is input that has already come for a little later.
    void steer(Slot slot, Input input, std::optional<Input> upcoming = std::nullopt);
    void set_connection(Slot slot, std::chrono::milliseconds ping, bool away);

    void tick();

    const Round& round() const { return round_; }
    RoundNumber round_number() const { return round_number_; }
    const Setup& setup() const { return setup_; }
    RoundStart round_start() const;
    const SharedBytes& level_file() const { return fixture().file; }

    /// The round, with the input that each player is about to give where that is known. Clients predict
    /// rivals better from that than from the input that is already spent.
    Round snapshot() const;

    const std::string& name(Slot slot) const { return seats_[slot].name; }
    Roster roster() const;
    /// Changes whenever the roster does.
    std::uint32_t roster_edition() const { return roster_edition_; }
    Pings pings() const;
    ArenaStatus status() const;

private:
    struct Seat {
        /// Empty if the seat is free.
        std::string name;
        std::optional<Bot> bot{};
        bool in_round = false;
        std::chrono::milliseconds ping{};
        bool away = false;
        std::optional<Input> upcoming{};

        /// Gone, but still named in the results that are on show.
        bool vacated = false;

        bool free() const { return name.empty() || vacated; }
        bool person() const { return !free() && !bot; }
    };

    const Fixture& fixture() const { return *config_.rotation[fixture_index_]; }
    Setup make_setup() const;
    void begin_round(std::size_t fixture_index);
    Slot take_seat(Seat seat);
    void clear_seat(Slot slot);
    void dismiss_bot();
    void balance_bots();
    void steer_bots();

    ServerConfig config_;
    Random random_;
    std::vector<Seat> seats_;
    std::uint32_t roster_edition_ = 1;

    std::size_t fixture_index_ = 0;
    RoundNumber round_number_ = 1;
    Setup setup_;
    Round round_;
    TickRecord record_;
    Workspace work_;
};

} // namespace marble
