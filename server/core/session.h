// The server's side of one connection. It is found by its id, so it outlives a change of address; the seats
// belong to the identity, so they outlive the session.
#pragma once

#include "common/net/reliable.h"
#include "common/net/round_trip.h"
#include "server/core/arena.h"
#include "server/core/door.h"
#include "server/core/input_desk.h"
#include "server/core/sanctions.h"

#include <cstddef>
#include <optional>
#include <vector>

namespace marble {

struct Seats {
    std::size_t arena = 0;
    std::vector<Slot> slots;
    /// Counts up from 1 with each client that is seated. Unlike a slot, it never comes to mean someone else.
    std::uint64_t number = 0;
    /// The address that joined. The limits for each address charge it for as long as the seats are held.
    Address origin{};
};

class Session {
public:
    /// `first` is the datagram with which it joined, and `due` the next tick that its arena will play.
    Session(const Visitor& visitor, Tag tag, const Datagram& first, Seats seats, Tick due,
            const Entropy& entropy, Time now);

    SessionId id() const { return channel_.id(); }
    const PublicKey& identity() const { return identity_; }
    Tag tag() const { return tag_; }
    const Address& peer() const { return peer_; }
    ClientIdentity client() const { return {identity_, peer_, seats_.origin}; }
    const Seats& seats() const { return seats_; }

    /// Returns each of the client's requests once.
    std::optional<Request> receive(const Datagram& datagram, Time now, Outbox& out);

    /// Call before each tick of the arena. It hands over this client's input.
    void steer(Arena& arena, Time now);

    void tell(const SharedBytes& message) { reliable_.queue(message); }
    /// A line for this client alone. It is dropped if too much is waiting already.
    void whisper(std::string_view text);
    /// Unless one is under way. It goes a portion at a time, whenever nothing else is waiting.
    void send_replay(SharedBytes replay) { replay_ = replay_ ? replay_ : std::move(replay); }
    /// Whether it has confirmed all that it was told.
    bool up_to_date() const { return reliable_.backlog() == 0; }

    /// What it last said of itself: a `ClientUpdate` without the input.
    struct Standing {
        RoundNumber round = 0;
        LevelState level = LevelState::Loaded;
        std::optional<Tick> snapshot;
    };
    const Standing& standing() const { return standing_; }

    void send_snapshot(Tick tick, ByteView encoded, Time now, Outbox& out);
    void send_reliable(Time now, Outbox& out);
    void send_goodbye(const Goodbye& goodbye, Time now, Outbox& out);

    std::optional<Time> ping() const { return round_trip_.estimate(); }
    bool is_away(Time now) const { return now - last_heard_ > away_after; }
    /// Why its seats are to be freed, if they are.
    std::optional<std::string_view> ended(Time now) const;

    /// The latest news that it has been told.
    struct Told {
        RoundNumber round = 0;
        RoundNumber level = 0;
        Edition roster = 0;
        Edition catalogue = 0;
        Edition leaderboard = 0;
        Edition poll = 0;
        std::uint64_t forum = 0;
    } told;

private:
    struct Move {
        Address to;
        std::uint32_t token;
    };

    void follow_move(const Datagram& datagram, const ClientPacket& packet, Time now, Outbox& out);
    void queue_replay_portion();
    template <typename Body>
    DatagramBytes seal(const Body& body, Time now, Outbox& out);

    SealedChannel channel_;
    PublicKey identity_;
    Tag tag_;
    Seats seats_;
    Entropy entropy_;
    Address peer_;
    Address local_;
    std::optional<Move> move_;

    Time last_heard_;
    bool said_goodbye_ = false;
    RoundTrip round_trip_;
    ReliableSender reliable_;
    Standing standing_;
    Tick due_;
    std::uint32_t last_request_ = first_request_number - 1;
    InputDesk inputs_;
    SharedBytes replay_;
    std::size_t replay_sent_ = 0;
};

} // namespace marble
