// What a client and a server say to each other within a session. wire.cpp has the encoding and the limits.
#pragma once

#include "common/net/datagram.h"
#include "common/net/delta.h"
#include "common/net/handshake.h"
#include "common/net/social.h"
#include "common/rules/round.h"

#include <chrono>
#include <cstddef>
#include <cstdint>
#include <string>
#include <variant>
#include <vector>

namespace marble {

/// Leaves room in a datagram for the headers and the seal.
inline constexpr std::size_t max_piece_size = 1120;
using PieceBytes = InplaceVector<std::uint8_t, max_piece_size>;
inline constexpr std::size_t max_snapshot_parts = 16;
inline constexpr std::size_t max_snapshot_size = max_snapshot_parts * max_piece_size;
inline constexpr Ticks max_batch_ticks{48};

/// 25 snapshots a second, or 20 where so many marbles would take more than 5 kB/s.
constexpr Ticks snapshot_interval(std::size_t marbles) {
    return Ticks{marbles <= 12 ? 4 : 5};
}
/// How many snapshots both sides keep, for later ones to be sent as differences from.
inline constexpr std::size_t kept_snapshots = 32;
inline constexpr Ticks max_reported_margin{100};
/// How long after a steady batch the server takes its last input to go on.
inline constexpr Ticks steady_input_span{8};

/// After this long without a word, the other side is away.
inline constexpr std::chrono::seconds away_after{1};
/// How long a seat is kept for a player who is away, and how long their client tries to get back: a minute,
/// and time to restart the game.
inline constexpr std::chrono::seconds seat_kept_for{70};

/// Counts an arena's rounds, so that stragglers from the last one are not taken for this one's. It skips 0,
/// which means none.
using RoundNumber = std::uint32_t;

// --- Reliable messages, from server to client ---

/// The slots of this client's players, in the order of their names.
struct Welcome {
    std::vector<Slot> slots;
    /// They are the seats that this identity had before.
    bool resumed = false;
    /// Empty unless the arena is private.
    std::string arena_code{};
};

struct RoundStart {
    RoundNumber round = 0;
    std::string mode;
    Tuning tuning;
    std::size_t capacity = 0;
    std::string level_name;
    Digest level_hash{};
    /// Of the `LevelFile`, for the progress bar.
    std::size_t level_size = 0;
    /// Like the name, they are not in the hash, so a cached copy may have others.
    std::vector<Sign> signs{};
};

/// Sent only to a client that asks for it.
struct LevelFile {
    std::string text;
};

struct RosterEntry {
    Slot slot = 0;
    std::string name;
    bool away = false;
    bool watching = false;
    Look look{};
    Tag tag = no_tag;
};

struct Roster {
    std::vector<RosterEntry> entries;
};

struct Ping {
    Slot slot = 0;
    std::uint16_t milliseconds = 0;
};

struct Pings {
    std::vector<Ping> pings;
};

using ReliableMessage = std::variant<Welcome, RoundStart, LevelFile, Roster, Pings, ChatLine, Poll, Catalogue,
                                     Leaderboard, ReplayPortion>;

// --- Packets ---

/// Lets both sides measure the round trip. Both numbers are milliseconds, and wrap.
struct Stamps {
    std::uint16_t sent = 0;
    /// The peer's latest `sent`, plus the time that it was held.
    std::optional<std::uint16_t> echo;
};

/// Chunks are counted from just below the wrap, so that every session shows that the wrap does no harm.
inline constexpr std::uint32_t first_chunk_number = ~std::uint32_t{0} - 3;

/// A piece of a reliable message.
struct Chunk {
    std::uint32_t number = 0;
    bool ends_message = false;
    PieceBytes bytes;
};

struct ChunkAck {
    /// Every chunk before this one has arrived.
    std::uint32_t first_missing = first_chunk_number;
    /// Bit i stands for chunk `first_missing + i`.
    std::uint32_t later = 0;
};

/// The exact state of a round, except that each player's input is the newest that the server has.
struct Snapshot {
    RoundNumber round = 0;
    std::uint32_t checksum = 0;
    std::variant<Round, RoundDelta> state;
};

/// How a client's input is arriving.
struct InputReport {
    /// The newest input that has arrived, counted from the snapshot's tick.
    Ticks newest{};
    /// By how many ticks the tightest input since the last report was early. Negative if it was late.
    std::optional<Ticks> margin;
    /// The ticks that needed input from this client, and those of them that were guessed. Both wrap.
    std::uint8_t ticks_played = 0;
    std::uint8_t ticks_guessed = 0;
};

/// An encoded `Snapshot`, or a piece of one that is too large for a datagram.
struct SnapshotPart {
    Tick tick;
    InputReport report;
    std::uint8_t index = 0;
    std::uint8_t count = 1;
    PieceBytes bytes;
};

struct InputBatch {
    Tick first_tick;
    std::size_t players = 1;
    /// Tick by tick, and within a tick player by player. There is no way to name a slot.
    InplaceVector<Input, max_batch_ticks.count() * max_players_per_client> inputs;
    /// The input has not changed lately, and the next batch will come later unless it does.
    bool steady = false;
};

enum class LevelState : std::uint8_t { Wanted, Loaded };

/// What a client says in nearly every packet.
struct ClientUpdate {
    /// The last round that it has heard of. Its marbles enter the round once it has the level.
    RoundNumber round = 0;
    LevelState level = LevelState::Loaded;
    /// The newest snapshot that it has of that round.
    std::optional<Tick> snapshot;
    InputBatch batch;
};

enum class Reason : std::uint8_t {
    Quit,
    ShutDown,
    Full,
    AddressFull,
    WrongPassword,
    Replaced,
    VotedOut,
    Kicked,
    Banned,
    Draining,
    NoSuchArena,
    NoPrivateArena,
};

struct Goodbye {
    /// How often it is sent, since UDP may lose any one.
    static constexpr int copies = 3;

    Reason reason = Reason::Quit;
    /// What the admin has to say about it.
    std::string note{};
};

/// Goes to a client's new address, and must come back from there before anything else is sent to it.
struct AddressProbe {
    std::uint32_t token = 0;
};

struct ServerPacket {
    Stamps stamps;
    std::variant<SnapshotPart, Chunk, Goodbye, AddressProbe, Receipt> body;
};

struct ClientPacket {
    Stamps stamps;
    ChunkAck ack;
    std::variant<ClientUpdate, Goodbye, AddressProbe, NumberedRequest> body;
};

} // namespace marble
