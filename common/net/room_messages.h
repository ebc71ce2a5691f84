// What players say and ask for beside steering: chat, votes, and whether they play or watch.
#pragma once

#include "common/net/match_messages.h"
#include "common/sim/tick.h"

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <variant>
#include <vector>

namespace marble::inline net {

inline constexpr std::size_t max_chat_characters = 120;
/// This size leaves room for the server's own sentences, with names in them.
inline constexpr std::size_t max_line_bytes = 1000;
inline constexpr std::size_t max_leaders = 10;

// --- From client to server, reliably ---

struct Say {
    std::string text;
};

struct ProposeLevel {
    /// An index into the `LevelList`.
    std::size_t entry = 0;
};

struct ProposeKick {
    PlayerId target = no_player;
};

struct CastVote {
    std::uint32_t vote_number = 0;
    bool yes = false;
};

/// Asks to spectate or to play, for all the players at the client.
struct Spectate {
    bool spectating = true;
};

/// Asks for the replay of the last round that has ended in this arena.
struct WantReplay {};

using Request = std::variant<Say, ProposeLevel, ProposeKick, CastVote, Spectate, WantReplay, ChooseSkin,
                             ChooseTeam, SetReady, VoteForLevel, ShowEmote, WantPreviews, WantArenaList,
                             ChangeSettings, ControlMatch, RemovePlayer>;

/// An encoded request is smaller than this.
inline constexpr std::size_t max_request_bytes = 1100;

// --- From server to client, reliably ---

/// A line from `no_player` is the server's own.
struct ChatLine {
    PlayerId from = no_player;
    std::string name;
    std::string text;
};

/// Votes are numbered from just below the wrap, like fragments.
inline constexpr std::uint32_t first_vote_number = ~std::uint32_t{0};

struct VoteState {
    std::uint32_t number = 0;
    /// The question is empty once the vote has closed.
    std::string question;
    Tick closes_at;
    std::size_t yes = 0;
    std::size_t needed = 0;
    /// The players who may vote, and have not yet.
    std::vector<PlayerId> undecided;
};

/// The levels that can be voted for.
struct LevelList {
    std::vector<LevelListEntry> entries;
};

/// A replay that is larger than this is not sent, and is in the server's folder only.
inline constexpr std::size_t max_sent_replay = std::size_t{4} << 20;
inline constexpr std::size_t max_replay_chunk = 24'000;

/// The chunks of a replay come in order.
struct ReplayChunk {
    std::size_t offset = 0;
    std::size_t total = 0;
    std::vector<std::uint8_t> bytes;
};

struct LeaderboardEntry {
    std::string name;
    /// Only a race has a best time, which then decides the order. Otherwise the wins do.
    std::optional<Ticks> best_time{};
    std::uint32_t wins = 0;
    std::uint32_t rounds = 0;
    /// The name of the file that holds the best time. It is not sent to clients.
    std::string replay{};
};

/// The best players ever on one level in one mode. Only a server that keeps records sends it.
struct Leaderboard {
    std::string level;
    std::string mode;
    std::vector<LeaderboardEntry> leaders{};

    // These are not sent to clients.
    /// The rule options, as `to_string` gives them.
    std::string rules{};
    /// The level is now played by those rules.
    bool is_current = true;
};

} // namespace marble::inline net
