// The server's side of one client: the input that it sends for its players, and the news that it is owed.
#pragma once

#include "common/net/reliable.h"
#include "common/net/round_trip.h"
#include "server/core/arena.h"
#include "server/core/input_buffer.h"

#include <cstddef>
#include <optional>
#include <vector>

namespace marble {

class Session {
public:
    /// `first` is the datagram with which it joined.
    Session(SessionId id, const Datagram& first, std::size_t arena, std::vector<Slot> slots, Time now);

    const Address& peer() const { return peer_; }
    std::size_t arena() const { return arena_; }
    const std::vector<Slot>& slots() const { return slots_; }

    /// `due` is the next tick that the arena will play.
    void receive(const ClientPacket& packet, Tick due, Time now);

    /// Hands the arena this client's input for its next tick.
    void steer(Arena& arena);

    void tell(const SharedBytes& message) { reliable_.queue(message); }
    /// Whether it has confirmed all that it was told.
    bool up_to_date() const { return reliable_.backlog() == 0; }

    void send_snapshot(Tick tick, ByteView encoded, Time now, std::vector<Datagram>& out);
    void send_reliable(Time now, std::vector<Datagram>& out);
    void send_goodbye(Time now, std::vector<Datagram>& out);

    /// Why the session is over, if it is.
    std::optional<std::string_view> ended(Time now) const;

    /// The latest news that it has been told.
    RoundNumber told_round = 0;
    std::uint32_t told_roster = 0;

private:
    void receive(const InputBatch& batch, Tick due);
    void send(decltype(ServerPacket::body) body, Time now, std::vector<Datagram>& out);

    SessionId id_;
    Address peer_;
    Address local_;
    std::size_t arena_;
    std::vector<Slot> slots_;

    Time last_heard_;
    std::uint32_t last_packet_ = 0;
    bool said_goodbye_ = false;
    RoundTrip round_trip_;
    ReliableSender reliable_;

    RoundNumber loaded_round_ = 0;
    std::vector<InputBuffer> inputs_;
    InputReport report_;
};

} // namespace marble
