// What clients and a server say about the course of a match: the lobby, the cup, pauses, and choosing an
// arena.
#pragma once

#include "common/level/preview.h"
#include "common/net/skin.h"
#include "common/rules/round.h"

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

namespace marble::inline net {

/// Stands for an identity on one server. It stays the same when a player comes back, under any name or in any
/// slot, so mutes, votes and cooldowns use it. It tells nothing of their key.
using PlayerId = std::uint64_t;
/// Bots and the server itself have this id.
inline constexpr PlayerId no_player = 0;

inline constexpr std::size_t max_listed_levels = 256;
inline constexpr std::size_t max_listed_arenas = 64;
inline constexpr std::size_t ballot_size = 3;
/// A cup also lists people who have left it.
inline constexpr std::size_t max_cup_entrants = 2 * max_players;
inline constexpr std::size_t max_awards = 3;

/// Says when a cup ends. With neither limit there is no cup, and rounds go on for ever.
struct CupFormat {
    static constexpr std::int32_t max_rounds = 99;
    static constexpr std::int32_t max_target = 500;

    bool is_cup() const { return rounds > 0 || target > 0; }

    std::int32_t rounds = 0;
    /// The cup ends once someone has this many points.
    std::int32_t target = 0;

    friend bool operator==(const CupFormat&, const CupFormat&) = default;
};

/// No cup has more rounds than this, since each gives everyone in it a point at least.
inline constexpr std::int32_t max_cup_length = CupFormat::max_target;

/// What an arena's owner can choose in the lobby.
struct MatchSettings {
    static constexpr std::uint8_t max_skill = 2;

    CupFormat cup{};
    std::size_t fill_to = 0;
    /// The value of a `Skill`, or nothing for a mix.
    std::optional<std::uint8_t> skill{};
    Rules rules{};
    /// The levels that are not played, as rising indexes into the `LevelList`.
    std::vector<std::uint16_t> left_out{};

    friend bool operator==(const MatchSettings&, const MatchSettings&) = default;
};

/// A match goes from `Lobby` to `Round` and `Results`. In a cup, `Standings` come before each further round,
/// and `Podium` after the last.
enum class Stage : std::uint8_t { Lobby, Round, Results, Standings, Podium };

/// Counts an arena's stages, so that a request that was meant for one does nothing in the next.
using StageNumber = std::uint32_t;

enum class Emote : std::uint8_t { Hello, Nice, Oops, Laugh, Grumble };

// --- From client to server, reliably. A slot must be one of the sender's own. ---

struct ChooseSkin {
    Slot slot = 0;
    Skin skin{};
};

/// The owner may name anyone's slot.
struct ChooseTeam {
    Slot slot = 0;
    /// With no team, the server keeps the teams level.
    std::optional<Team> team{};
};

/// Says that a player is ready for the next stage, which comes early once all are.
struct SetReady {
    StageNumber stage = 0;
    Slot slot = 0;
    bool ready = true;
};

struct VoteForLevel {
    StageNumber stage = 0;
    Slot slot = 0;
    /// An index into `MatchState::ballot`.
    std::uint8_t choice = 0;
};

struct ShowEmote {
    Slot slot = 0;
    Emote emote = Emote::Hello;
};

/// Asks for a `LevelList` that has previews, now and whenever it changes.
struct WantPreviews {};
struct WantArenaList {};

// Only the owner may make the next three.

struct ChangeSettings {
    MatchSettings settings;
};

struct ControlMatch {
    /// `Proceed` goes on to the next stage without waiting for anyone.
    enum class Action : std::uint8_t { Pause, Resume, Proceed, RestartRound, ReturnToLobby };

    StageNumber stage = 0;
    Action action = Action::Pause;
};

struct RemovePlayer {
    PlayerId target = no_player;
};

// --- From server to client, reliably ---

struct LevelListEntry {
    std::string level;
    std::string mode;
    /// The preview is blank unless it is on a ballot or was asked for.
    LevelPreview preview{};

    friend bool operator==(const LevelListEntry&, const LevelListEntry&) = default;
};

/// What puts a player of a cup ahead of the next.
enum class CupDecider : std::uint8_t { Points, Wins, RivalsBeaten, LastRound };

struct CupStanding {
    std::string name;
    Skin skin{};
    std::int32_t points = 0;
    /// The points from the last round.
    std::int32_t gained = 0;
    bool bot = false;
    bool has_left = false;
    CupDecider decider = CupDecider::Points;

    friend bool operator==(const CupStanding&, const CupStanding&) = default;
};

struct Award {
    enum class Kind : std::uint8_t { KnockOffs, Goals, Saves, Assists, Gems, Falls };

    Kind kind = Kind::KnockOffs;
    std::string name;
    std::int32_t count = 0;

    friend bool operator==(const Award&, const Award&) = default;
};

struct CupState {
    CupFormat format{};
    std::int32_t rounds_played = 0;
    /// The leader is first. No two share a place.
    std::vector<CupStanding> standings{};
    /// There are awards once the cup is over.
    std::vector<Award> awards{};

    friend bool operator==(const CupState&, const CupState&) = default;
};

struct MatchState {
    StageNumber stage_number = 0;
    Stage stage = Stage::Round;
    /// When the next stage comes by itself, if it does.
    std::optional<Tick> ends_at{};
    bool paused = false;
    std::optional<CupState> cup{};
    /// The levels that can be voted for, during the standings.
    std::vector<LevelListEntry> ballot{};

    /// A public arena of a dedicated server has no owner.
    PlayerId owner = no_player;
    MatchSettings settings{};
    /// The owner can fill the arena with bots up to this many marbles.
    std::size_t max_fill_to = 0;
    std::size_t free_seats = 0;
    /// In the lobby, the name of the level that follows it.
    std::string first_level{};
    /// The name is empty unless the server's admin has given one.
    std::string arena_name{};
    bool has_named_arenas = false;

    friend bool operator==(const MatchState&, const MatchState&) = default;
};

struct Emoted {
    PlayerId from = no_player;
    Slot slot = 0;
    Emote emote = Emote::Hello;
};

struct ArenaListEntry {
    std::string name;
    /// The mode that people are playing there. Otherwise it is the arena's only one, or empty if it has
    /// several.
    std::string mode;
    std::size_t people = 0;
    std::size_t free_seats = 0;
    bool is_in_lobby = false;
};

/// The server's named arenas.
struct ArenaList {
    std::vector<ArenaListEntry> entries;
};

} // namespace marble::inline net
