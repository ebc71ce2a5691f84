// Everything that a client and a server say to each other. wire.cpp has the encoding and the limits of each.
#pragma once

#include "common/net/datagram.h"
#include "common/rules/round.h"

#include <chrono>
#include <cstddef>
#include <cstdint>
#include <string>
#include <variant>
#include <vector>

namespace marble {

inline constexpr std::size_t max_players_per_client = 4;
inline constexpr std::size_t max_name_characters = 20;
inline constexpr std::size_t max_name_bytes = 4 * max_name_characters;
inline constexpr std::size_t max_input_ticks_per_packet = 32;
/// Leaves room in a datagram for the headers.
inline constexpr std::size_t max_piece_size = 1120;
inline constexpr std::size_t max_snapshot_parts = 16;

inline constexpr Ticks snapshot_interval{4};
inline constexpr Ticks max_reported_margin{100};
/// Either side gives up on the other after this long without a word.
inline constexpr std::chrono::seconds silence_limit{10};

using SessionId = std::uint64_t;
/// Counts an arena's rounds from 1, so that stragglers from the last one are not taken for this one's.
using RoundNumber = std::uint32_t;

// --- The handshake ---

struct Hello {
    std::uint64_t nonce = 0;
};

/// The client proves that its address is real by sending the cookie back. It then names the session.
struct Challenge {
    std::uint64_t nonce = 0;
    SessionId cookie = 0;
};

struct JoinRequest {
    std::uint64_t nonce = 0;
    SessionId cookie = 0;
    /// One for each player at this client.
    std::vector<std::string> names;
};

struct ServerFull {
    std::uint64_t nonce = 0;
};

using Handshake = std::variant<Hello, Challenge, JoinRequest, ServerFull>;

// --- Reliable messages, from server to client ---

struct RoundStart {
    RoundNumber round = 0;
    std::string mode;
    Tuning tuning;
    std::size_t capacity = 0;
    /// In the format of a level file.
    std::string level;
};

struct RosterEntry {
    Slot slot = 0;
    std::string name;
};

struct Roster {
    std::vector<RosterEntry> entries;
};

/// The slots of this client's players, in the order of their names.
struct Welcome {
    std::vector<Slot> slots;
};

struct Ping {
    Slot slot = 0;
    std::uint16_t milliseconds = 0;
};

struct Pings {
    std::vector<Ping> pings;
};

using ReliableMessage = std::variant<Welcome, RoundStart, Roster, Pings>;

// --- Packets of a session ---

/// Lets both sides measure the round trip. Both numbers are milliseconds, and wrap.
struct Stamps {
    std::uint16_t sent = 0;
    /// The peer's latest `sent`, plus the time that it was held.
    std::optional<std::uint16_t> echo;
};

/// A piece of a reliable message.
struct Chunk {
    std::uint32_t number = 0;
    bool ends_message = false;
    Bytes bytes;
};

struct ChunkAck {
    /// Every chunk before this one has arrived.
    std::uint32_t first_missing = 0;
    /// Bit i stands for chunk `first_missing + i`.
    std::uint32_t later = 0;
};

struct Snapshot {
    RoundNumber round = 0;
    Round state;
    std::uint32_t checksum = 0;
};

/// How a client's input is arriving.
struct InputReport {
    Tick newest;
    /// By how many ticks the tightest input since the last report was early. Negative if it was late.
    std::optional<Ticks> margin;
    /// Since joining: the ticks that needed input from this client, and those for which none had come.
    std::uint32_t ticks_played = 0;
    std::uint32_t ticks_guessed = 0;
};

/// An encoded `Snapshot`, or a piece of one that is too large for a datagram.
struct SnapshotPart {
    Tick tick;
    InputReport report;
    std::uint8_t index = 0;
    std::uint8_t count = 1;
    Bytes bytes;
};

struct InputBatch {
    /// The round whose level the client has loaded. Its marbles enter a round once it names that one.
    RoundNumber round = 0;
    Tick first_tick;
    /// Tick by tick, and within a tick player by player.
    std::vector<Input> inputs;
};

struct Goodbye {};

struct ServerPacket {
    Stamps stamps;
    std::variant<SnapshotPart, Chunk, Goodbye> body;
};

struct ClientPacket {
    /// Rises with every packet, so that one which was overtaken is dropped.
    std::uint32_t number = 0;
    Stamps stamps;
    ChunkAck ack;
    std::variant<InputBatch, Goodbye> body;
};

template <typename Packet>
struct InSession {
    SessionId session = 0;
    Packet packet;
};

} // namespace marble
