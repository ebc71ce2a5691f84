#include "server/core/arena.h"

#include "common/rules/standings.h"
#include "common/rules/state_fields.h"

#include <algorithm>

namespace marble::server {
namespace {

/// The longest takes half a millisecond. A full arena of bots wants two in a tick, on average.
constexpr int searches_per_tick = 3;

} // namespace

Arena::Arena(ServerConfig config, std::uint64_t seed)
    : config_(std::move(config)), seed_(seed), random_(seed), seats_(config_.players_per_arena),
      entry_(config_.rotation.front()), round_number_(config_.first_round), is_in_lobby_(config_.has_lobby),
      clock_(config_.first_tick), setup_(make_setup()), round_(setup_, config_.first_tick),
      record_(seats_.size()), work_(setup_.marbles()) {}

void Arena::configure(ServerConfig config) {
    const bool other_levels = config.rotation != config_.rotation;
    const bool other_skills = config.skills != config_.skills;
    const bool other_rules = config.rules != config_.rules;
    config_ = std::move(config);
    ++config_revision_;
    const auto place = place_in_rotation(config_.rotation, *entry_);
    if (other_levels) {
        ++rotation_revision_;
        turn_ = place ? *place + 1 : 0;
    }
    if (people() == 0 && (other_levels || other_rules || seats_.size() != config_.players_per_arena ||
                          is_in_lobby_ != config_.has_lobby)) {
        next_ = config_.rotation[place.value_or(0)];
        begin_round(config_.has_lobby);
    }
    while (other_skills && bots() > 0) {
        remove_bot();
    }
    balance_bots();
}

void Arena::begin_next_round() {
    if (is_in_lobby_) {
        keep_unplayed_level();
    }
    begin_round(false);
}

void Arena::choose_first_level(std::shared_ptr<const RotationEntry> entry) {
    next_ = std::move(entry);
    choose_entry();
    next_ = entry_;
    ++config_revision_;
}

const RotationEntry& Arena::first_level() const {
    if (next_) {
        return *next_;
    }
    return place_in_rotation(playlist(), *entry_) ? *entry_ : *config_.rotation[next_in_playlist()];
}

void Arena::begin_lobby() {
    keep_unplayed_level();
    begin_round(true);
}

Rotation Arena::playlist() const {
    Rotation playlist = config_.rotation;
    std::erase_if(playlist, [&](const auto& entry) { return config_.left_out.contains(entry->name()); });
    return playlist.empty() ? config_.rotation : playlist;
}

void Arena::set_input(Slot slot, Input input, std::optional<Input> upcoming) {
    if (seats_[slot].spectating) {
        return;
    }
    seats_[slot].upcoming = upcoming;
    record_.inputs[slot] = input;
    // Whoever comes during the results waits for the next round, and does not show up in this one's.
    if (!seats_[slot].in_round && round_.phase != Phase::Results &&
        reentry_.allows(seats_[slot].key(), seats_[slot].team.has_value(), round_, setup_, slot)) {
        seats_[slot].in_round = true;
        record_.arrivals.push_back({slot, seats_[slot].bot != nullptr, seats_[slot].team});
    }
}

void Arena::tick(WallTime wall_now) {
    clock_ = clock_.next();
    idlers_.clear();
    count_inactivity();
    if (count_down_pause(paused_for_)) {
        work_.events.clear();
        std::ranges::fill(record_.inputs, Input{});
        return;
    }
    if (!is_in_lobby_) {
        spectate_idle_players();
        steer_bots();
        note_arrivals(wall_now);
    }
    const std::size_t places_held = reentry_.places_held(round_);
    advance(round_, setup_, record_, work_);
    replay_recorder_.note(record_, round_, work_.events);
    record_.arrivals.clear();
    record_.departures.clear();
    std::ranges::fill(record_.inputs, Input{});

    // Results can be held for any time.
    round_.phase_age = std::min(round_.phase_age, longest_phase);
    if (is_in_lobby_ && round_.phase == Phase::Results) {
        begin_lobby(); // Everyone has gone to watch.
    } else if (reentry_.places_held(round_) < places_held) {
        balance_bots();
    }
}

RoundStart Arena::round_start() const {
    return {round_number_,
            std::string{setup_.mode->name},
            setup_.tuning,
            setup_.capacity,
            setup_.level->name,
            loaded_entry().hash,
            std::min(loaded_entry().file->size(), max_level_bytes),
            setup_.level->signs,
            setup_.rules,
            setup_.level->theme};
}

void Arena::take_snapshot(Round& snapshot) const {
    snapshot = round_;
    snapshot.tick = clock_;
    snapshot.paused_for = paused_for_;
    std::ranges::fill(snapshot.touches, std::nullopt);
    for (Slot slot = 0; slot < seats_.size(); ++slot) {
        if (round_.in_use(slot)) {
            snapshot.players[slot].input = seats_[slot].upcoming.value_or(round_.players[slot].input);
        }
    }
}

ArenaStatus Arena::status() const {
    ArenaStatus status{entry_->setup.level->name,
                       std::string{entry_->setup.mode->name},
                       is_in_lobby_ ? Phase::Waiting : round_.phase,
                       clock_,
                       {}};
    if (!is_in_lobby_) {
        status.time_left = time_left(round_, setup_);
        status.goals = setup_.has_teams() ? std::optional{round_.goals} : std::nullopt;
    }
    const std::vector<Slot> order = standings(round_, setup_);
    for (Slot slot = 0; slot < seats_.size(); ++slot) {
        const Seat& seat = seats_[slot];
        const Marble& marble = round_.world.marbles[slot];
        if (seat.free()) {
            continue;
        }
        PlayerStatus& player =
            status.players.emplace_back(PlayerStatus{.name = seat.name,
                                                     .bot = !seat.person(),
                                                     .ping = seat.ping,
                                                     .position = setup_.layout->start_places.front(),
                                                     .connected = !seat.away,
                                                     .spectator = seat.spectating,
                                                     .ready = seat.ready,
                                                     .team = is_in_lobby_ ? seat.team : std::nullopt,
                                                     .slot = slot});
        if (seat.in_round) {
            player.rank = static_cast<std::size_t>(std::ranges::find(order, slot) - order.begin());
            player.score = round_.players[slot].score;
            player.state = marble.state;
            player.position = marble.position;
            player.team = setup_.has_teams() ? round_.players[slot].team : player.team;
        }
    }
    return status;
}

Setup Arena::make_setup() const {
    return loaded_entry().setup_for(is_in_lobby_ ? Rules{} : config_.rules, seats_.size());
}

/// Lets a level that nobody got to play keep its turn, unless another was chosen.
void Arena::keep_unplayed_level() {
    if (!next_ && (is_in_lobby_ || round_.phase < Phase::Playing) && place_in_rotation(playlist(), *entry_)) {
        next_ = entry_;
    }
}

void Arena::begin_round(bool as_lobby) {
    is_in_lobby_ = as_lobby;
    paused_for_ = {};
    replay_recorder_.end(round_);
    reentry_.begin_round();
    for (Slot slot = 0; slot < seats_.size(); ++slot) {
        seats_[slot].in_round = false;
        if (seats_[slot].vacated) {
            clear_seat(slot);
        }
    }
    choose_entry();
    fit_seats();
    round_number_ = std::max<RoundNumber>(round_number_ + 1, 1);
    setup_ = make_setup();
    round_ = Round{setup_, clock_};
    record_ = TickRecord{seats_.size()};
    balance_bots();
}

/// Returns the index in the rotation of the next level that is not left out.
std::size_t Arena::next_in_playlist() const {
    const Rotation allowed = playlist();
    std::size_t turn = turn_;
    while (std::ranges::count(allowed, config_.rotation[turn % config_.rotation.size()]) == 0) {
        ++turn;
    }
    return turn % config_.rotation.size();
}

void Arena::choose_entry() {
    const std::shared_ptr<const RotationEntry> wanted = std::exchange(next_, nullptr);
    const auto place = wanted ? place_in_rotation(config_.rotation, *wanted) : next_in_playlist();
    entry_ = place ? config_.rotation[*place] : wanted;
    if (place) {
        turn_ = *place + 1;
    }
}

/// Records who enters the round. A replay begins with the first marble. Until then a round is as good as new.
void Arena::note_arrivals(WallTime wall_now) {
    for (const Arrival arrival : record_.arrivals) {
        if (!replay_recorder_.is_recording()) {
            replay_recorder_.begin(*entry_, setup_, round_, wall_now,
                                   static_cast<std::uint32_t>(scramble(seed_ + round_number_)));
        }
        replay_recorder_.recorder().set_player(arrival.slot, seats_[arrival.slot].name,
                                               seats_[arrival.slot].skin);
    }
}

void Arena::steer_bots() {
    // A round does not start for bots alone, while the people are still loading its level.
    const bool room = std::ranges::any_of(
        seats_, [](const Seat& seat) { return seat.person() && (seat.in_round || seat.spectating); });
    PathBudget searches{searches_per_tick};
    for (Slot slot = 0; slot < seats_.size(); ++slot) {
        const std::unique_ptr<Bot>& bot = seats_[slot].bot;
        if (bot && (room || seats_[slot].in_round)) {
            set_input(slot, bot->steer(round_, setup_, rotation_entry().nav_data, slot, &searches));
        }
    }
}

} // namespace marble::server
