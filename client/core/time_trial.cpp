#include "client/core/time_trial.h"

#include "client/core/easing.h"
#include "common/replay/playback.h"
#include "common/rules/modes.h"

#include <algorithm>
#include <set>

namespace marble::client {
namespace {

TilePos first_of_checkpoint(const Map& map, TilePos tile) {
    std::set<std::pair<int, int>> seen;
    for (std::vector open{tile}; !open.empty();) {
        const TilePos at = open.back();
        open.pop_back();
        const bool is_new = map.tile(at) == Tile::Checkpoint && seen.emplace(at.y, at.x).second;
        for (int cell = 0; is_new && cell < 9; ++cell) {
            open.push_back({at.x + cell % 3 - 1, at.y + cell / 3 - 1});
        }
    }
    return {seen.begin()->second, seen.begin()->first};
}

} // namespace

void TrialRun::follow(const Round& round, const Map& map, Slot runner) {
    if (round.phase < Phase::Playing || time || round.played() > longest_ghost) {
        return;
    }
    // A replay of a game may have pauses, or begin late.
    track.resize(static_cast<std::size_t>(round.played().count()) + 1, pose_of(round, runner));
    const Player& player = round.players[runner];
    time = player.finish_time;
    if (player.gates_passed > gates_passed && !time) {
        gates_passed = player.gates_passed;
        splits.push_back({{-1, -1}, round.played(), gates_passed});
    }
    if (const TilePos home = tile_under(player.home);
        map.tile(home) == Tile::Checkpoint && last_home != home) {
        last_home = home;
        if (const TilePos checkpoint = first_of_checkpoint(map, home);
            std::ranges::count(splits, checkpoint, &Split::checkpoint) == 0) {
            splits.push_back({checkpoint, round.played()});
        }
    }
}

std::optional<TrialRun> run_in(const std::shared_ptr<const Replay>& replay) {
    std::optional<Ghost> ghost = winner_of(replay);
    return ghost ? std::optional{std::move(ghost->run)} : std::nullopt;
}

std::optional<Ghost> winner_of(const std::shared_ptr<const Replay>& replay) {
    auto playback = Playback::open(replay);
    if (!playback || !replay->setup.mode->has_finish) {
        return std::nullopt;
    }
    playback->seek(playback->length());
    const std::vector<Player>& players = playback->round().players;
    const auto quickest = std::ranges::min_element(
        players, {}, [](const Player& player) { return player.finish_time.value_or(Ticks::max()); });
    if (quickest->finish_time.value_or(Ticks::max()) > longest_ghost) {
        return std::nullopt;
    }
    const auto slot = static_cast<Slot>(quickest - players.begin());
    const PlayerInfo who = replay->roster_at(playback->length())[slot];
    Ghost ghost{who.name, {}, who.skin};
    for (playback->seek({}); !ghost.run.time && playback->step();) {
        ghost.run.follow(playback->round(), replay->setup.map(), slot);
    }
    return ghost.run.time ? std::optional{std::move(ghost)} : std::nullopt;
}

std::optional<std::size_t> medal_for(Ticks time, const Medals& medals) {
    const auto medal = std::ranges::lower_bound(medals, time);
    return medal != medals.end() ? std::optional<std::size_t>{medal - medals.begin()} : std::nullopt;
}

TimeTrial::TimeTrial(const std::shared_ptr<const Level>& level, PlayerInfo player_info,
                     std::optional<TrialRun> best)
    : setup_(level, *find_mode("race"), Tuning{}, 2), opening_(replay_prefix(*level)),
      player_(std::move(player_info)), best_(std::move(best)), record_(setup_.capacity),
      work_(setup_.marbles()) {
    race_against(std::nullopt);
}

void TimeTrial::race_against(std::optional<Ghost> other) {
    other_ = std::move(other);
    room_.on_message(Roster{{{.slot = runner, .name = player_.name, .skin = player_.skin},
                             {.slot = ghost,
                              .name = other_ ? other_->name : "Your best",
                              .skin = other_ ? other_->skin : player_.skin}}},
                     {});
}

const TrialRun* TimeTrial::rival() const {
    if (other_) {
        return &other_->run;
    }
    return best_ ? &*best_ : nullptr;
}

void TimeTrial::restart(std::chrono::sys_seconds date) {
    if (is_new_best()) {
        best_ = std::move(run_);
    }
    run_ = {};
    round_ = Round{setup_, {}};
    recorder_.emplace(setup_, round_, opening_, date);
    recorder_->set_player(runner, room_.seat(runner).name, room_.seat(runner).skin);
    record_.arrivals = {{runner}};
    while (round_.phase != Phase::Countdown || round_.phase_age < countdown_time - Ticks{1}) {
        tick({});
    }
    before_ = poses_of(round_);
    owed_ = {};
    latch_ = {};
}

void TimeTrial::update(Input input, Time elapsed) {
    events_.clear();
    if (round_.phase < Phase::Playing && owed_ == Time{} && input == Input{}) {
        return;
    }
    latch_.note(input);
    for (owed_ += std::min(elapsed, longest_frame); owed_ >= Ticks{1}; owed_ -= Ticks{1}) {
        before_ = poses_of(round_);
        if (!is_done(round_)) {
            tick(latch_.take());
        }
    }
}

MarblePoses TimeTrial::poses() const {
    const double fraction = FractionalTicks{owed_}.count();
    MarblePoses poses = mix(before_, poses_of(round_), fraction);
    if (const TrialRun* other = rival()) {
        const auto at = [&](Ticks played) {
            return other->track[std::min(static_cast<std::size_t>(std::max(played.count(), 0)),
                                         other->track.size() - 1)];
        };
        poses[ghost] =
            mix(at(round_.played() - Ticks{1}), at(round_.played()), round_.in_motion() ? fraction : 1);
        poses[ghost].ghost = true;
    }
    return poses;
}

std::optional<Ticks> TimeTrial::lag_at(const Split& split) const {
    for (const Split& other : rival() != nullptr ? rival()->splits : std::vector<Split>{}) {
        if (other.checkpoint == split.checkpoint && other.gates_passed == split.gates_passed) {
            return split.time - other.time;
        }
    }
    return std::nullopt;
}

void TimeTrial::tick(Input input) {
    const bool was_on = round_.phase != Phase::Results;
    record_.inputs[runner] = input;
    advance(round_, setup_, record_, work_);
    recorder_->note(record_, round_);
    record_.arrivals.clear();
    events_.insert(events_.end(), work_.events.begin(), work_.events.end());
    if (was_on) {
        run_.follow(round_, setup_.map());
    }
    if (was_on && round_.phase == Phase::Results && is_new_best()) {
        new_best_ = recorder_->take();
    }
}

} // namespace marble::client
