// The whole client except its socket, its clock and its window: datagrams, input and the time go in;
// datagrams and a scene come out.
#pragma once

#include "client/core/game.h"
#include "client/core/input_clock.h"
#include "client/core/input_log.h"
#include "client/core/link.h"
#include "common/net/reliable.h"
#include "common/net/snapshot_parts.h"

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

namespace marble {

/// What the roster and the pings say about one slot.
struct SeatInfo {
    std::string name;
    std::chrono::milliseconds ping{};
};

struct ClientCounters {
    std::uint64_t snapshots = 0;
    std::uint64_t desyncs = 0;
    std::uint32_t ticks_played = 0;
    std::uint32_t ticks_guessed = 0;
};

class Client {
public:
    Client(ClientConfig config, std::uint64_t nonce, Time now);

    void receive(const Datagram& datagram, Time now);

    /// Once per frame, after all that has arrived.
    void update(const LocalInput& input, Time now);

    /// Tells the server, so that it need not wait for a time-out.
    void leave(Time now);

    std::vector<Datagram> take_datagrams() { return link_.take_datagrams(); }

    const Link& link() const { return link_; }
    /// Null until the level and a first snapshot of its round are here.
    const Game* game() const { return game_ ? &*game_ : nullptr; }
    /// Empty while there is no game.
    Scene scene() const;
    RoundNumber round_number() const { return round_number_; }
    const SeatInfo& seat(Slot slot) const { return seats_[slot]; }
    const ClientCounters& counters() const { return counters_; }

private:
    struct Timeline {
        InputClock clock;
        InputLog log;
    };

    void handle(const SnapshotPart& part, Time now);
    void handle(Chunk chunk, Time now);
    void handle(Goodbye goodbye, Time now);
    void apply(const Snapshot& snapshot, Time now);

    void learn(const Welcome& welcome);
    void learn(const RoundStart& start);
    void learn(const Roster& roster);
    void learn(const Pings& pings);

    void keep_time(Time now);
    void send_input(Time now);

    Link link_;
    ReliableReceiver reliable_;
    SnapshotAssembler assembler_;
    Time last_sent_{};
    ClientCounters counters_;

    std::vector<Slot> own_slots_;
    std::array<SeatInfo, max_players> seats_;

    /// Of the newest snapshot, if one has come since the last frame.
    std::optional<Tick> server_tick_;
    std::optional<Timeline> timeline_;

    RoundNumber round_number_ = 0;
    std::optional<Setup> setup_;
    std::optional<Game> game_;
};

} // namespace marble
