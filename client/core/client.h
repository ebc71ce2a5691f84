// The whole client except its socket, its clock and its window: datagrams, input and the time go in;
// datagrams and the poses of the marbles come out.
#pragma once

#include "client/core/client_clock.h"
#include "client/core/client_world.h"
#include "client/core/connection.h"
#include "client/core/input_history.h"
#include "client/core/level_loader.h"
#include "client/core/net_history.h"
#include "client/core/room_state.h"
#include "client/core/snapshot_decoder.h"
#include "common/net/reliable_channel.h"
#include "common/net/snapshot_fragments.h"

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

namespace marble::client {

struct ClientCounters {
    std::uint64_t snapshots = 0;
    std::uint64_t desyncs = 0;
    std::uint64_t ticks_played = 0;
    std::uint64_t ticks_guessed = 0;
    /// Counts the times that it was seated as a newcomer. More than once means that it lost its place.
    int fresh_starts = 0;
    /// Counts the values of `world()`, so that a caller can tell when there is another.
    std::uint64_t worlds = 0;
};

struct Download {
    std::string level_name;
    /// Progress runs from 0 to 1.
    double progress = 0;
};

class Client {
public:
    /// On a real network, `csprng` must be the system's.
    Client(ClientConfig config, const Csprng& csprng, Time now);

    void receive(const Datagram& datagram, Time now);

    /// Runs one frame. Call it after `receive` has had all that has arrived.
    void update(const LocalInput& input, Time now);

    /// Queues a request, such as a line of chat or a vote. It is dropped while there is no session, or if
    /// many are waiting already, since the server would refuse it anyway.
    void ask(Request request);
    // These two are about the stage that the server was last known to be in.
    void set_ready(Slot slot, bool ready);
    void control_match(ControlMatch::Action action);
    /// Asks for the previews of the level list, unless this session has done so.
    void want_previews();
    // These two begin a new session. In a lobby, the players who stay at the screen keep their seats.
    void change_party(std::vector<std::string> names, std::vector<Skin> skins);
    void change_arena(ArenaChoice arena);
    /// Notes that a player did something other than steering, such as typing. The server is told now and
    /// then, so that it does not take them to be idle.
    void note_activity() { was_active_ = true; }
    void set_muted(PlayerId player_id, bool muted) { room_.set_muted(player_id, muted); }

    /// Returns the file that `WantReplay` asked for, once, when all of it is here.
    std::optional<Bytes> take_replay() { return std::exchange(replay_, std::nullopt); }

    /// Sends a disconnect, so that the server does not keep the seats.
    void leave(Time now);

    std::vector<Datagram> take_datagrams() { return connection_.take_datagrams(); }

    const Connection& connection() const { return connection_; }
    /// Returns null until the level and a first snapshot of its round are here.
    const ClientWorld* world() const { return world_ ? &*world_ : nullptr; }
    /// Returns the marbles as they are to be drawn, or none while there is no world.
    MarblePoses poses() const;
    /// Returns how far the world that is shown is behind the input that is given.
    FractionalTicks input_delay() const;
    /// Sets the input delay, or with no value lets it follow the ping.
    void set_input_delay(std::optional<Ticks> delay) { chosen_delay_ = delay; }
    std::optional<Download> download() const;
    const RoomState& room() const { return room_; }
    const SeatInfo& seat(Slot slot) const { return room_.seat(slot); }
    /// Returns the slots of this client's players, or none until the server has given them out.
    const std::vector<Slot>& own_slots() const { return session_.own_slots; }
    PlayerId own_player_id() const {
        return own_slots().empty() ? no_player : seat(own_slots().front()).player_id;
    }
    bool is_owner() const { return own_player_id() != no_player && room_.match().owner == own_player_id(); }
    /// Returns the link with which friends come here. If the server has no page it is an address for Join,
    /// which is empty unless the arena is private.
    std::string invite() const;
    /// The code is empty unless the arena is private.
    const std::string& arena_code() const { return session_.arena_code; }
    /// Returns true if any of the players at this client is a spectator.
    bool is_spectating() const;
    /// Returns the number of the open vote, if this client has yet to vote in it.
    std::optional<std::uint32_t> pending_vote() const;
    const ClientCounters& counters() const { return counters_; }
    const NetHistory& history() const { return history_; }

private:
    struct Timeline {
        ClientClock clock;
        InputHistory input_history;
    };

    /// The state that starts afresh with each new session.
    struct Session {
        int number = 0;
        ReliableReceiver reliable{};
        ReliableSender requests{};
        SnapshotAssembler assembler{};
        std::vector<Slot> own_slots{};
        std::string arena_code{};
        std::string link{};
        /// The replay that is being downloaded, if one was asked for.
        std::optional<Bytes> replay{};
        std::optional<LevelLoader> level{};
        SnapshotDecoder decoder{};
        InputReport last_report{};
        /// The tick of the newest snapshot, if one has come since the last frame.
        std::optional<Tick> server_tick{};
        std::optional<Timeline> timeline{};
        /// The clock has run without reports from the server, and is to be set anew.
        bool needs_resync = false;
        bool owes_ack = false;
        bool has_asked_for_previews = false;
    };

    void handle(const SnapshotFragment& fragment, Time now);
    void handle(const ReliableFragment& fragment, Time now);
    void take_runs(ByteView packed, Tick tick);
    void take_report(const InputReport& report, Tick tick);

    void on_message(const Welcome& welcome, Time now);
    void on_message(const RoundStart& start, Time now);
    void on_message(const LevelFile& file, Time now);
    void on_message(const ReplayChunk& chunk, Time now);
    void on_message(const auto& body, Time now) { room_.on_message(body, now); }

    void sync_clock(Time now);
    void report_activity(Time now);
    void send_update(Time now);

    Connection connection_;
    Session session_;
    std::optional<Ticks> chosen_delay_;
    /// What the players pressed in the last frame.
    LocalInput held_{};
    Time last_sent_{};
    bool was_active_ = false;
    Time activity_due_at_{};
    int rounds_in_frame_ = 0;
    RoomState room_;
    std::optional<ClientWorld> world_;
    std::optional<Bytes> replay_;
    ClientCounters counters_;
    NetHistory history_;
};

} // namespace marble::client
