#include "server/core/match_flow.h"

#include "server/core/ballot.h"

#include <algorithm>

namespace marble::server {

MatchFlow::MatchFlow(Arena& arena, bool has_owner, std::uint64_t seed)
    : arena_(arena), has_owner_(has_owner), random_(seed) {
    follow_arena();
}

bool MatchFlow::note_tick() {
    follow_arena();
    if (cup_ && roster_revision_ != arena_.roster_revision()) {
        roster_revision_ = arena_.roster_revision();
        cup_->set_players(arena_.cup_players());
        ++revision_;
    }
    if (stage_ != Stage::Round) {
        age_ += Ticks{is_paused_ ? 0 : 1};
        return false;
    }
    const Round& round = arena_.round();
    if (cup_) {
        cup_->note_events(round, arena_.setup(), arena_.events());
    }
    if (round.phase != Phase::Results) {
        return false;
    }
    enter(Stage::Results, results_time);
    if (!cup_ || round.count_players() == 0) {
        return false;
    }
    cup_->score_round(round, arena_.setup(), arena_.replay_recorder().name());
    played_.push_back(arena_.rotation_entry().name());
    return cup_->is_over();
}

void MatchFlow::advance() {
    if (stage_ == Stage::Round) {
        return;
    }
    watch_readiness();
    if (const std::optional<Ticks> left = time_left(); left && *left <= Ticks{}) {
        end_stage();
    }
}

void MatchFlow::reset() {
    cup_.reset();
    round_number_ = 0;
    follow_arena();
}

bool MatchFlow::pause() {
    follow_arena();
    if (is_paused_) {
        return false;
    }
    is_paused_ = true;
    ++revision_;
    if (stage_ == Stage::Round) {
        arena_.pause_for(until_resumed);
    }
    return true;
}

bool MatchFlow::resume() {
    follow_arena();
    if (!is_paused_) {
        return false;
    }
    is_paused_ = false;
    ++revision_;
    const Ticks countdown = arena_.identities().size() > 1 ? resume_countdown : local_resume_countdown;
    arena_.pause_for(stage_ == Stage::Round && arena_.round().phase != Phase::Waiting ? countdown : Ticks{});
    return true;
}

bool MatchFlow::proceed() {
    follow_arena();
    if (stage_ == Stage::Round) {
        return false;
    }
    end_stage();
    return true;
}

bool MatchFlow::restart_round() {
    follow_arena();
    // In a cup, a round that has its results has given its points.
    if (stage_ == Stage::Lobby || (cup_ && stage_ != Stage::Round)) {
        return false;
    }
    change_level(arena_.shared_rotation_entry());
    return true;
}

void MatchFlow::change_level(std::shared_ptr<const RotationEntry> entry) {
    if (arena_.is_in_lobby()) {
        arena_.choose_first_level(std::move(entry));
        return;
    }
    arena_.play_next(std::move(entry));
    arena_.begin_next_round();
    follow_arena();
}

void MatchFlow::return_to_lobby() {
    arena_.begin_lobby();
    follow_arena();
}

void MatchFlow::restart_cup() {
    follow_arena();
    cup_.reset();
    if (stage_ == Stage::Round) {
        begin_cup();
    } else if (stage_ > Stage::Results) {
        arena_.begin_next_round();
        follow_arena();
    }
    ++revision_;
}

void MatchFlow::set_ready(const SetReady& request) {
    if (request.stage == stage_number_ && stage_ != Stage::Round) {
        arena_.set_ready(request.slot, request.ready);
    }
}

void MatchFlow::vote(const VoteForLevel& request) {
    if (request.stage == stage_number_ && request.choice < ballot_.size()) {
        arena_.set_vote(request.slot, request.choice);
    }
}

MatchState MatchFlow::state() const {
    MatchState state{.stage_number = stage_number_, .stage = stage_, .paused = is_paused_};
    if (const std::optional<Ticks> left = time_left()) {
        state.ends_at = arena_.clock() + *left;
    }
    if (cup_) {
        state.cup = cup_->state();
    }
    for (const auto& entry : ballot_) {
        state.ballot.push_back({entry->name().first, entry->name().second, entry->preview});
    }
    return state;
}

/// Enters the stage that goes with a round that has begun, whoever began it.
void MatchFlow::follow_arena() {
    if (round_number_ == arena_.round_number()) {
        return;
    }
    round_number_ = arena_.round_number();
    if (arena_.is_in_lobby()) {
        cup_.reset();
        enter(Stage::Lobby, std::nullopt);
        return;
    }
    if (!cup_ || cup_->is_over() || cup_->rounds_played() == 0) {
        begin_cup();
    }
    enter(Stage::Round, std::nullopt);
}

void MatchFlow::begin_cup() {
    cup_.reset();
    played_.clear();
    roster_revision_ = 0;
    if (const CupFormat format = arena_.config().cup; format.is_cup()) {
        cup_.emplace(format);
    }
}

void MatchFlow::enter(Stage stage, std::optional<Ticks> length) {
    stage_ = stage;
    ++stage_number_;
    ++revision_;
    is_paused_ = false;
    age_ = {};
    length_ = length;
    all_ready_at_.reset();
    ballot_.clear();
    arena_.clear_ready_and_votes();
}

void MatchFlow::end_stage() {
    const bool has_lobby = has_owner_ || arena_.config().has_lobby;
    if (stage_ == Stage::Results && cup_ && cup_->is_over()) {
        enter(Stage::Podium, has_lobby ? podium_time : podium_time_without_lobby);
    } else if (stage_ == Stage::Results && cup_) {
        enter(Stage::Standings, standings_time);
        if (!arena_.has_next_level()) {
            ballot_ = draw_ballot(arena_.playlist(), played_, random_);
        }
    } else if (stage_ == Stage::Podium && has_lobby && age_ >= podium_time) {
        return_to_lobby();
    } else {
        begin_voted_round();
    }
}

void MatchFlow::begin_voted_round() {
    if (!ballot_.empty() && !arena_.has_next_level()) {
        std::vector<std::uint8_t> votes;
        for (const RosterEntry& entry : arena_.roster().entries) {
            if (entry.vote) {
                votes.push_back(*entry.vote);
            }
        }
        arena_.play_next(count_ballot(ballot_, votes, random_));
    }
    arena_.begin_next_round();
    follow_arena();
}

/// Brings the end of the stage forward, or calls it off, by who is ready.
void MatchFlow::watch_readiness() {
    const auto before = std::pair{length_, all_ready_at_};
    const auto [people, ready, idle] = arena_.readiness();
    const bool is_lobby = stage_ == Stage::Lobby;
    const bool is_public_lobby = is_lobby && !has_owner_;
    // A reload may have taken a public arena's lobby away.
    if ((people > 0 && ready == people) || (is_public_lobby && !arena_.config().has_lobby)) {
        all_ready_at_ = all_ready_at_.value_or(age_ + (is_lobby ? start_delay : skip_delay));
    } else {
        all_ready_at_.reset();
    }
    if (is_public_lobby && ready == 0) {
        length_.reset();
    } else if (is_public_lobby && !length_ && 2 * ready >= people - idle) {
        length_ = age_ + straggler_time;
    }
    if (before != std::pair{length_, all_ready_at_}) {
        ++revision_;
    }
}

std::optional<Ticks> MatchFlow::time_left() const {
    if (is_paused_ || (!length_ && !all_ready_at_)) {
        return std::nullopt;
    }
    return std::min(length_.value_or(Ticks::max()), all_ready_at_.value_or(Ticks::max())) - age_;
}

} // namespace marble::server
