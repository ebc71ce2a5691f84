// The whole client except its socket, its clock and its window: datagrams, input and the time go in;
// datagrams and a scene come out.
#pragma once

#include "client/core/company.h"
#include "client/core/game.h"
#include "client/core/input_clock.h"
#include "client/core/input_log.h"
#include "client/core/level_loader.h"
#include "client/core/link.h"
#include "client/core/net_history.h"
#include "client/core/request_queue.h"
#include "client/core/snapshot_inbox.h"
#include "common/net/reliable.h"
#include "common/net/snapshot_parts.h"

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

namespace marble {

struct ClientCounters {
    std::uint64_t snapshots = 0;
    std::uint64_t desyncs = 0;
    std::uint64_t ticks_played = 0;
    std::uint64_t ticks_guessed = 0;
    /// How often it was seated as a newcomer. More than once means that it lost its place.
    int fresh_starts = 0;
    /// It changes whenever `game()` is another one.
    std::uint64_t games = 0;
};

struct Download {
    std::string level_name;
    /// From 0 to 1.
    double progress = 0;
};

class Client {
public:
    /// On a real network, `entropy` must be the system's.
    Client(ClientConfig config, const Entropy& entropy, Time now);

    void receive(const Datagram& datagram, Time now);

    /// Once per frame, after all that has arrived.
    void update(const LocalInput& input, Time now);

    /// Chat, votes and watching. It is dropped while there is no session.
    void ask(Request request);
    /// Notes that a player did something other than steering, such as typing. The server is told now and
    /// then, so that it does not take them to be idle.
    void note_activity() { was_active_ = true; }
    void set_muted(Tag tag, bool muted) { company_.set_muted(tag, muted); }

    /// The file that `WantReplay` asked for, once, when all of it is here.
    std::optional<Bytes> take_replay() { return std::exchange(replay_, std::nullopt); }

    /// Tells the server, so that it does not keep the seats.
    void leave(Time now);

    std::vector<Datagram> take_datagrams() { return link_.take_datagrams(); }

    const Link& link() const { return link_; }
    /// Null until the level and a first snapshot of its round are here.
    const Game* game() const { return game_ ? &*game_ : nullptr; }
    /// Empty while there is no game.
    Scene scene() const;
    /// How far the game that is shown is behind the input that is given.
    Ticks input_delay() const;
    std::optional<Download> download() const;
    const Company& company() const { return company_; }
    const SeatInfo& seat(Slot slot) const { return company_.seat(slot); }
    /// Empty until the server has given them out.
    const std::vector<Slot>& own_slots() const { return session_.own_slots; }
    Tag own_tag() const { return own_slots().empty() ? no_tag : seat(own_slots().front()).tag; }
    /// What friends paste into Join to come here. Empty unless the arena is private.
    std::string invite() const;
    /// Whether any of the players here is a spectator.
    bool is_watching() const;
    /// The number of the poll in which this client has yet to vote.
    std::optional<std::uint32_t> open_ballot() const;
    const ClientCounters& counters() const { return counters_; }
    const NetHistory& history() const { return history_; }

private:
    struct Timeline {
        InputClock clock;
        InputLog log;
    };

    /// All that starts afresh with a new session.
    struct Session {
        int number = 0;
        ReliableReceiver reliable{};
        RequestQueue requests{};
        SnapshotAssembler assembler{};
        std::vector<Slot> own_slots{};
        std::string arena_code{};
        /// Nothing unless one was asked for.
        std::optional<Bytes> replay{};
        std::optional<LevelLoader> level{};
        SnapshotInbox inbox{};
        InputReport last_report{};
        /// Of the newest snapshot, if one has come since the last frame.
        std::optional<Tick> server_tick{};
        std::optional<Timeline> timeline{};
        /// The clock has run unsteered, and is to be set anew.
        bool adrift = false;
        bool owes_ack = false;
    };

    void handle(const SnapshotPart& part, Time now);
    void handle(const Chunk& chunk, Time now);
    void take_report(const InputReport& report, Tick tick);

    void learn(const Welcome& welcome, Time now);
    void learn(const RoundStart& start, Time now);
    void learn(const LevelFile& file, Time now);
    void learn(const ReplayPortion& portion, Time now);
    void learn(const auto& news, Time now) { company_.learn(news, now); }

    void keep_time(Time now);
    void report_activity(Time now);
    void send_update(Time now);

    Link link_;
    Session session_;
    Time last_sent_{};
    bool was_active_ = false;
    Time activity_due_at_{};
    int rounds_in_frame_ = 0;
    Company company_;
    std::optional<Game> game_;
    std::optional<Bytes> replay_;
    ClientCounters counters_;
    NetHistory history_;
};

} // namespace marble
