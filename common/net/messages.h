// What a client and a server say to each other within a session. wire.cpp has the encoding and the limits.
#pragma once

#include "common/net/datagram.h"
#include "common/net/delta_compression.h"
#include "common/net/handshake.h"
#include "common/net/input_runs.h"
#include "common/net/room_messages.h"
#include "common/rules/round.h"

#include <chrono>
#include <cstddef>
#include <cstdint>
#include <string>
#include <variant>
#include <vector>

namespace marble::inline net {

/// This size leaves room in a datagram for the headers and the authentication tag.
inline constexpr std::size_t max_fragment_size = 1120;
using FragmentBytes = InplaceVector<std::uint8_t, max_fragment_size>;
inline constexpr std::size_t max_snapshot_fragments = 16;
inline constexpr std::size_t max_snapshot_size = max_snapshot_fragments * max_fragment_size;
inline constexpr Ticks max_batch_ticks{48};

/// Returns the time between snapshots: 25 a second, or 20 where so many marbles would take more than 5 kB/s.
constexpr Ticks snapshot_interval(std::size_t marbles) {
    return Ticks{marbles <= 12 ? 4 : 5};
}
/// How many snapshots both sides keep as baselines for delta compression.
inline constexpr std::size_t kept_snapshots = 32;
inline constexpr Ticks max_reported_margin{100};
/// How long after a steady batch the server takes its last input to go on.
inline constexpr Ticks steady_input_span{8};

/// After this long without a packet, the other side is away.
inline constexpr std::chrono::seconds away_after{1};
/// How long a seat is kept for a player who is away, and how long their client tries to get back: a minute,
/// and time to restart the game.
inline constexpr std::chrono::seconds seat_kept_for{70};

/// Counts an arena's rounds, so that stragglers from the last one are not taken for this one's. It skips 0,
/// which means none.
using RoundNumber = std::uint32_t;

// --- Reliable messages, from server to client ---

inline constexpr std::size_t max_url_bytes = 200;

/// Where a server has the browser client, so that its players can invite others.
struct WebPage {
    /// The port is 0 if there is no page.
    std::uint16_t port = 0;
    /// Without a URL, the page is on the host at which the client has reached the server.
    std::string url{};
};

/// Tells a client the slots of its players, in the order of their names.
struct Welcome {
    std::vector<Slot> slots;
    /// This is true if they are the seats that this identity had before.
    bool resumed = false;
    /// The code is empty unless the arena is private.
    std::string arena_code{};
    WebPage page{};
};

struct RoundStart {
    RoundNumber round = 0;
    std::string mode;
    Tuning tuning;
    std::size_t capacity = 0;
    std::string level_name;
    Digest level_hash{};
    /// The size of the `LevelFile`, for the progress bar.
    std::size_t level_size = 0;
    /// Like the name, the signs and the theme are not in the hash, so a cached copy may have others.
    std::vector<Sign> signs{};
    Rules rules{};
    Theme theme = Theme::Space;
};

/// A level's text is sent only to a client that asks for it.
struct LevelFile {
    std::string text;
};

struct RosterEntry {
    Slot slot = 0;
    std::string name;
    bool away = false;
    bool spectating = false;
    Skin skin{};
    PlayerId player_id = no_player;
    /// The team that they chose, or were moved to.
    std::optional<Team> team{};
    bool ready = false;
    /// Their choice on the ballot.
    std::optional<std::uint8_t> vote{};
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

using ReliableMessage = std::variant<Welcome, RoundStart, LevelFile, Roster, Pings, ChatLine, VoteState,
                                     LevelList, Leaderboard, ReplayChunk, MatchState, Emoted, ArenaList>;

// --- Packets ---

/// Lets both sides measure the round-trip time (RTT). Both numbers are milliseconds, and wrap.
struct TimestampEcho {
    std::uint16_t sent = 0;
    /// The peer's latest `sent`, plus the time that it was held. A zero is read as no echo.
    std::optional<std::uint16_t> echo;
};

/// Fragments are numbered from just below the wrap, so that every session shows that the wrap does no harm.
inline constexpr std::uint32_t first_fragment_number = ~std::uint32_t{0} - 3;

/// A part of a reliable message that fits into one datagram.
struct ReliableFragment {
    std::uint32_t number = 0;
    bool ends_message = false;
    FragmentBytes bytes;
};

struct FragmentAck {
    /// The cumulative ack: every fragment before this one has arrived.
    std::uint32_t first_missing = first_fragment_number;
    /// The selective ack: bit i stands for fragment `first_missing + i`.
    std::uint32_t later = 0;
};

/// The exact state of a round, except that a player's input is from a few ticks later, if the server has
/// that.
struct Snapshot {
    RoundNumber round = 0;
    std::uint32_t checksum = 0;
    std::variant<Round, RoundDelta> state;
    /// This is the round's `paused_for`, which neither the state nor the checksum holds.
    Ticks paused_for{};
};

/// Reports how a client's input is arriving, for its clock sync.
struct InputReport {
    /// The newest input that has arrived, counted from the snapshot's tick.
    Ticks newest{};
    /// The margin is by how many ticks the tightest input since the last report was earlier than the server
    /// wants it. It is negative if it was later.
    std::optional<Ticks> margin;
    /// The ticks that needed input from this client, and those of them that were guessed. Both wrap.
    std::uint8_t ticks_played = 0;
    std::uint8_t ticks_guessed = 0;
};

/// An encoded `Snapshot`, or a part of one that is too large for a datagram.
struct SnapshotFragment {
    Tick tick;
    InputReport report;
    std::uint8_t index = 0;
    std::uint8_t count = 1;
    FragmentBytes bytes;
    /// The runs of an `InputRelay` of the same tick go along here, if there is room.
    RelayBytes runs{};
};

/// The input of the rivals near a client's marbles, some of which the server has yet to play.
struct InputRelay {
    Tick tick;
    /// The runs are as a `RunWriter` packs them.
    RelayBytes runs;
};

struct InputBatch {
    Tick first_tick;
    std::size_t players = 1;
    /// The inputs go tick by tick, and within a tick player by player. A client has no way to name a slot.
    InplaceVector<Input, max_batch_ticks.count() * max_players_per_client> inputs;
    /// The input has not changed lately, and the next batch will come later unless it does.
    bool steady = false;
};

enum class LevelState : std::uint8_t { Wanted, Loaded };

/// What a client says in nearly every packet.
struct ClientUpdate {
    /// The last round that the client has heard of. Its marbles enter the round once it has the level.
    RoundNumber round = 0;
    LevelState level = LevelState::Loaded;
    /// The client acknowledges this snapshot of that round as the baseline for deltas.
    std::optional<Tick> snapshot;
    InputBatch batch;
};

enum class DisconnectReason : std::uint8_t {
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
    Removed,
};

struct Disconnect {
    /// A disconnect is sent this many times, since UDP may lose any one.
    static constexpr int copies = 3;

    DisconnectReason reason = DisconnectReason::Quit;
    /// The admin's reason for the disconnect, if any.
    std::string note{};
};

/// Path validation: the token goes to a client's new address, and must come back from there before anything
/// else is sent to it.
struct PathChallenge {
    std::uint32_t token = 0;
};

struct ServerPacket {
    TimestampEcho timestamps;
    std::variant<SnapshotFragment, ReliableFragment, Disconnect, PathChallenge, FragmentAck, InputRelay> body;
};

struct ClientPacket {
    TimestampEcho timestamps;
    FragmentAck ack;
    std::variant<ClientUpdate, Disconnect, PathChallenge, ReliableFragment> body;
};

} // namespace marble::inline net
