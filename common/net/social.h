// What players say and ask for beside steering: chat, votes, and whether they play or watch.
#pragma once

#include "common/sim/tick.h"

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <variant>
#include <vector>

namespace marble {

inline constexpr std::size_t max_chat_characters = 120;
/// Leaves room for the server's own sentences, with names in them.
inline constexpr std::size_t max_line_bytes = 1000;
inline constexpr std::size_t max_catalogue = 256;
inline constexpr std::size_t max_leaders = 10;

/// Stands for an identity on one server. It stays the same when a player comes back, under any name or in any
/// slot, so mutes, votes and cooldowns use it. It tells nothing of their key.
using Tag = std::uint64_t;
/// Of bots, and of the server itself.
inline constexpr Tag no_tag = 0;

// --- From client to server ---

struct Say {
    std::string text;
};

struct ProposeLevel {
    /// A place in the `Catalogue`.
    std::size_t entry = 0;
};

struct ProposeKick {
    Tag target = no_tag;
};

struct Ballot {
    std::uint32_t poll = 0;
    bool yes = false;
};

/// For all the players at the client.
struct Watch {
    bool watching = true;
};

/// Of the last round that has ended in this arena.
struct WantReplay {};

using Request = std::variant<Say, ProposeLevel, ProposeKick, Ballot, Watch, WantReplay>;

/// Just below the wrap, for the same reason as `first_chunk_number`.
inline constexpr std::uint32_t first_request_number = ~std::uint32_t{0} - 1;

/// Requests go one at a time, and each is repeated until its `Receipt` comes.
struct NumberedRequest {
    std::uint32_t number = 0;
    Request request;
};

struct Receipt {
    std::uint32_t number = 0;
};

// --- From server to client, reliably ---

/// With no tag, it is the server that speaks.
struct ChatLine {
    Tag from = no_tag;
    std::string name;
    std::string text;
};

/// Just below the wrap, like `first_request_number`.
inline constexpr std::uint32_t first_poll_number = ~std::uint32_t{0};

struct Poll {
    std::uint32_t number = 0;
    /// Empty once it has closed.
    std::string question;
    Tick closes_at;
    std::size_t yes = 0;
    std::size_t needed = 0;
    /// Those who may vote, and have not yet.
    std::vector<Tag> undecided;
};

struct CatalogueEntry {
    std::string level;
    std::string mode;
};

/// What can be voted for.
struct Catalogue {
    std::vector<CatalogueEntry> entries;
};

/// A larger one is in the server's folder only.
inline constexpr std::size_t max_sent_replay = std::size_t{4} << 20;
inline constexpr std::size_t max_replay_portion = 24'000;

/// They come in order.
struct ReplayPortion {
    std::size_t offset = 0;
    std::size_t total = 0;
    std::vector<std::uint8_t> bytes;
};

struct Leader {
    std::string name;
    /// Only in a race, where it decides the order. Otherwise the wins do.
    std::optional<Ticks> best_time{};
    std::uint32_t wins = 0;
    std::uint32_t rounds = 0;
    /// The name of the file that holds the best time. It is not sent to clients.
    std::string replay{};
};

/// The best ever on one level in one mode. Only a server that keeps records sends it.
struct Leaderboard {
    std::string level;
    std::string mode;
    std::vector<Leader> leaders{};
};

} // namespace marble
