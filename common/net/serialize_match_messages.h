// How the messages of match_messages.h are serialized.
#pragma once

#include "common/net/match_messages.h"
#include "common/net/serialize_state.h"

namespace marble::inline net {

inline constexpr std::size_t max_mode_bytes = 32;

template <typename T>
void serialize_optional(auto& archive, std::optional<T>& value, std::type_identity_t<T> low,
                        std::type_identity_t<T> high) {
    bool present = value.has_value();
    archive(present);
    if (present) {
        archive(in_range(value ? *value : value.emplace(), low, high));
    }
}

void serialize(auto& archive, Skin& skin) {
    archive(in_range(skin.colour, 0, Skin::colours - 1), in_range(skin.pattern, 0, Skin::patterns - 1));
}

void serialize(auto& archive, CupFormat& format) {
    archive(in_range(format.rounds, 0, CupFormat::max_rounds),
            in_range(format.target, 0, CupFormat::max_target));
}

void serialize(auto& archive, MatchSettings& settings) {
    archive(settings.cup, in_range(settings.fill_to, 0, max_players), settings.rules,
            bounded(settings.left_out, max_listed_levels));
    serialize_optional(archive, settings.skill, 0, MatchSettings::max_skill);
}

void serialize(auto& archive, ChooseSkin& choice) {
    archive(in_range(choice.slot, 0, last_slot), choice.skin);
}

void serialize(auto& archive, ChooseTeam& choice) {
    archive(in_range(choice.slot, 0, last_slot));
    serialize_optional(archive, choice.team, Team::Orange, Team::Blue);
}

void serialize(auto& archive, SetReady& request) {
    archive(request.stage, in_range(request.slot, 0, last_slot), request.ready);
}

void serialize(auto& archive, VoteForLevel& vote) {
    archive(vote.stage, in_range(vote.slot, 0, last_slot), in_range(vote.choice, 0, ballot_size - 1));
}

void serialize(auto& archive, ShowEmote& request) {
    archive(in_range(request.slot, 0, last_slot), in_range(request.emote, Emote::Hello, Emote::Grumble));
}

void serialize(auto& /*archive*/, WantPreviews& /*request*/) {}

void serialize(auto& /*archive*/, WantArenaList& /*request*/) {}

void serialize(auto& archive, ChangeSettings& request) {
    archive(request.settings);
}

void serialize(auto& archive, ControlMatch& request) {
    archive(request.stage,
            in_range(request.action, ControlMatch::Action::Pause, ControlMatch::Action::ReturnToLobby));
}

void serialize(auto& archive, RemovePlayer& request) {
    archive(request.target);
}

void serialize(auto& archive, LevelPreview::Segment& line) {
    constexpr int furthest = LevelPreview::max_side * LevelPreview::parts_per_cell;
    archive(in_range(line.from.x, 0, furthest), in_range(line.from.y, 0, furthest),
            in_range(line.to.x, 0, furthest), in_range(line.to.y, 0, furthest));
}

void serialize(auto& archive, LevelPreview& preview) {
    archive(in_range(preview.width, 0, LevelPreview::max_side),
            bounded(preview.cells, std::size_t{LevelPreview::max_side} * LevelPreview::max_side),
            bounded(preview.lines, LevelPreview::max_lines),
            in_range(preview.theme, Theme::Space, last_theme));
    archive.require(
        preview.height() <= LevelPreview::max_side &&
        std::ranges::all_of(preview.cells, [](Tile tile) { return tile <= tile_table.back().tile; }));
}

void serialize(auto& archive, LevelListEntry& entry) {
    archive(bounded(entry.level, 4 * max_level_name), bounded(entry.mode, max_mode_bytes), entry.preview);
}

void serialize(auto& archive, CupStanding& standing) {
    constexpr std::int32_t most_points = 1'000'000;
    archive(bounded(standing.name, max_name_bytes), standing.skin, in_range(standing.points, 0, most_points),
            in_range(standing.gained, 0, most_points), standing.bot, standing.has_left,
            in_range(standing.decider, CupDecider::Points, CupDecider::LastRound));
}

void serialize(auto& archive, Award& award) {
    archive(in_range(award.kind, Award::Kind::KnockOffs, Award::Kind::Falls),
            bounded(award.name, max_name_bytes), award.count);
}

void serialize(auto& archive, CupState& cup) {
    archive(cup.format, in_range(cup.rounds_played, 0, max_cup_length),
            bounded(cup.standings, max_cup_entrants), bounded(cup.awards, max_awards));
}

void serialize(auto& archive, MatchState& match) {
    archive(match.stage_number, in_range(match.stage, Stage::Lobby, Stage::Podium), match.ends_at,
            match.paused, match.cup, bounded(match.ballot, ballot_size), match.owner, match.settings,
            in_range(match.max_fill_to, 0, max_players), in_range(match.free_seats, 0, max_players),
            bounded(match.first_level, 4 * max_level_name), bounded(match.arena_name, max_name_bytes),
            match.has_named_arenas);
}

void serialize(auto& archive, Emoted& emoted) {
    archive(emoted.from, in_range(emoted.slot, 0, last_slot),
            in_range(emoted.emote, Emote::Hello, Emote::Grumble));
}

void serialize(auto& archive, ArenaListEntry& entry) {
    archive(bounded(entry.name, max_name_bytes), bounded(entry.mode, max_mode_bytes),
            in_range(entry.people, 0, max_players), in_range(entry.free_seats, 0, max_players),
            entry.is_in_lobby);
}

void serialize(auto& archive, ArenaList& list) {
    archive(bounded(list.entries, max_listed_arenas));
}

} // namespace marble::inline net
