// The server's side of one connection. It is found by its id, so it outlives a change of address; the seats
// belong to the identity, so they outlive the session.
#pragma once

#include "common/net/reliable_channel.h"
#include "common/net/rtt_estimator.h"
#include "server/core/arena.h"
#include "server/core/ban_list.h"
#include "server/core/handshake_acceptor.h"
#include "server/core/input_receiver.h"
#include "server/core/relay_planner.h"

#include <cstddef>
#include <optional>
#include <vector>

namespace marble::server {

struct SeatAssignment {
    std::size_t arena = 0;
    std::vector<Slot> slots;
    /// The number counts up from 1 with each client that is seated. Unlike a slot, it never comes to mean
    /// someone else.
    std::uint64_t number = 0;
    /// The address that joined. The limits for each address charge it for as long as the seats are held.
    Address origin{};
};

class Session {
public:
    /// `first` is the datagram with which the client joined, and `due` the next tick that its arena will
    /// play.
    Session(const PendingClient& pending, PlayerId player_id, const Datagram& first, SeatAssignment seats,
            Tick due, const Csprng& csprng, Time now);

    SessionId id() const { return channel_.id(); }
    const PublicKey& identity() const { return identity_; }
    PlayerId player_id() const { return player_id_; }
    const Address& peer() const { return peer_; }
    ClientIdentity client() const { return {identity_, peer_, seats_.origin}; }
    const SeatAssignment& seats() const { return seats_; }

    /// Returns the requests that the datagram completes. Each comes once, and in order.
    std::vector<Request> receive(const Datagram& datagram, Time now, Outbox& out);

    /// Hands this client's input to the arena. Call it before each tick.
    void apply_input(Arena& arena, Time now);
    std::optional<Input> waiting_input(std::size_t player, Tick tick) const {
        return inputs_.buffer(player).waiting(tick);
    }
    /// Returns the tick up to which all input of this client has come, and can no longer be changed. That is
    /// `played` at least.
    Tick committed_until(Tick played) const;
    void set_lead(Ticks lead) { inputs_.set_lead(lead); }

    void send_reliable(const SharedBytes& message) { reliable_.queue(message); }
    /// Sends an answer to this client alone. It is dropped if too much is waiting already.
    void send_unless_behind(const ReliableMessage& message);
    /// Sends a line of chat in the same way.
    void send_notice(std::string_view text);
    /// Starts to send a replay, unless one is under way. It goes a chunk at a time, whenever nothing else is
    /// waiting.
    void send_replay(SharedBytes replay) { replay_ = replay_ ? replay_ : std::move(replay); }
    /// Returns true if the client has acknowledged every reliable message.
    bool up_to_date() const { return reliable_.backlog() == 0; }

    /// What the client last said of itself: a `ClientUpdate` without the input.
    struct AckedState {
        RoundNumber round = 0;
        LevelState level = LevelState::Loaded;
        std::optional<Tick> snapshot;
    };
    const AckedState& acked() const { return acked_; }

    /// Sends a snapshot, and with it the relayed `runs` of that tick. Either may be empty.
    void send_state(Tick tick, ByteView snapshot, ByteView runs, Time now, Outbox& out);
    void flush_reliable(Time now, Outbox& out);
    void send_disconnect(const Disconnect& disconnect, Time now, Outbox& out);

    std::optional<Time> ping() const { return rtt_.estimate(); }
    Time silence(Time now) const { return now - last_heard_; }
    bool is_away(Time now) const { return silence(now) > away_after; }
    /// Returns why the session's seats are to be freed, if they are.
    std::optional<std::string_view> ended(Time now) const;

    /// The revisions of the replicated state that the client has been sent.
    struct SentState {
        RoundNumber round = 0;
        RoundNumber level = 0;
        Revision roster = 0;
        Revision level_list = 0;
        Revision leaderboard = 0;
        Revision vote_state = 0;
        Revision match_state = 0;
        std::uint64_t chat_lines = 0;
        bool wants_previews = false;
    } sent;
    RelayPlan relay_plan;

private:
    struct Migration {
        Address to;
        std::uint32_t token;
    };

    void validate_path(const Datagram& datagram, const ClientPacket& packet, Time now, Outbox& out);
    void queue_replay_chunk();
    template <typename Body>
    DatagramBytes seal(const Body& body, Time now, Outbox& out);

    SecureChannel channel_;
    PublicKey identity_;
    PlayerId player_id_;
    SeatAssignment seats_;
    Csprng csprng_;
    Address peer_;
    Address local_;
    std::optional<Migration> migration_;

    Time last_heard_;
    bool has_disconnected_ = false;
    RttEstimator rtt_;
    ReliableSender reliable_;
    AckedState acked_;
    /// The last round whose level the client has said that it has. It cannot unsay that, which would take
    /// back input that rivals have seen.
    RoundNumber loaded_round_ = 0;
    Tick due_;
    ReliableReceiver requests_;
    InputReceiver inputs_;
    SharedBytes replay_;
    std::size_t replay_sent_ = 0;
};

} // namespace marble::server
