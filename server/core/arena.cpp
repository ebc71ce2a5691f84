#include "server/core/arena.h"

#include "common/rules/standings.h"
#include "server/core/name_allocator.h"

#include <algorithm>
#include <cassert>
#include <functional>

namespace marble::server {
namespace {

/// The longest takes half a millisecond. A full arena of bots wants two in a tick, on average.
constexpr int searches_per_tick = 3;

} // namespace

Arena::Arena(ServerConfig config, std::uint64_t seed)
    : config_(std::move(config)), waits_for_host_(config_.waits_for_host), seed_(seed), random_(seed),
      seats_(config_.players_per_arena), entry_(config_.rotation.front()), round_number_(config_.first_round),
      setup_(make_setup()), round_(setup_, config_.first_tick), record_(seats_.size()),
      work_(setup_.marbles()) {}

void Arena::configure(ServerConfig config) {
    const bool other_levels = config.rotation != config_.rotation;
    const bool other_skills = config.skills != config_.skills;
    config_ = std::move(config);
    const auto place = place_in_rotation(config_.rotation, *entry_);
    if (other_levels) {
        ++rotation_revision_;
        turn_ = place ? *place + 1 : 0;
    }
    if (people() == 0 && (other_levels || seats_.size() != config_.players_per_arena)) {
        next_ = config_.rotation[place.value_or(0)];
        begin_round();
    }
    while (other_skills && bots() > 0) {
        remove_bot();
    }
    balance_bots();
}

std::size_t Arena::people() const {
    return count(&Seat::person);
}

std::set<PlayerId> Arena::identities() const {
    std::set<PlayerId> player_ids;
    for (const Seat& seat : seats_) {
        if (seat.person()) {
            player_ids.insert(seat.player_id);
        }
    }
    return player_ids;
}

bool Arena::has_anyone_connected() const {
    return std::ranges::any_of(seats_, [](const Seat& seat) { return seat.person() && !seat.away; });
}

Slot Arena::seat(const JoinParams& params) {
    assert(has_seats_for(1));
    if (count(&Seat::free) == 0 || (!params.spectating && count(&Seat::player) >= config_.fill_to)) {
        remove_bot();
    }
    NameAllocator names{roster()};
    const Slot slot = take_seat({.name = names.take_name(params.name),
                                 .skin = names.take_skin(params.skin),
                                 .player_id = params.player_id,
                                 .identity = params.identity,
                                 .guest = params.guest,
                                 .spectating = params.spectating});
    // Bots that nobody has seen yet make way for the newcomer's skin.
    for (Slot bot = 0; bot < seats_.size(); ++bot) {
        if (seats_[bot].bot && !seats_[bot].in_round) {
            clear_seat(bot);
        }
    }
    balance_bots();
    return slot;
}

void Arena::unseat(Slot slot) {
    const bool person = seats_[slot].person();
    note_exit(slot);
    if (round_.phase == Phase::Results && seats_[slot].in_round) {
        seats_[slot].vacated = true;
        seats_[slot].bot.reset();
    } else {
        clear_seat(slot);
    }
    if (!person) {
        return;
    }
    balance_bots();
    if (people() == 0) {
        // A level that nobody got to play keeps its turn.
        next_ =
            round_.phase < Phase::Playing && place_in_rotation(config_.rotation, *entry_) ? entry_ : nullptr;
        begin_round();
    }
}

void Arena::set_spectating(Slot slot, bool spectating) {
    Seat& seat = seats_[slot];
    if (seat.spectating == spectating) {
        return;
    }
    seat.spectating = spectating;
    note_exit(slot);
    seat.idle_for = {};
    // Results that are on show stay as they are.
    if (round_.phase != Phase::Results && seat.in_round) {
        seat.in_round = false;
        record_.departures.push_back(slot);
        std::erase_if(record_.arrivals, [&](Arrival arrival) { return arrival.slot == slot; });
    }
    ++roster_revision_;
    balance_bots();
}

void Arena::set_input(Slot slot, Input input, std::optional<Input> upcoming) {
    if (seats_[slot].spectating || waits_for_host()) {
        return;
    }
    seats_[slot].upcoming = upcoming;
    record_.inputs[slot] = input;
    // Whoever comes during the results waits for the next round, and does not show up in this one's.
    if (!seats_[slot].in_round && round_.phase != Phase::Results &&
        reentry_.allows(seats_[slot].key(), round_, setup_, slot)) {
        seats_[slot].in_round = true;
        record_.arrivals.push_back({slot, seats_[slot].bot != nullptr});
    }
}

void Arena::set_connection(Slot slot, std::chrono::milliseconds ping, bool away) {
    seats_[slot].ping = ping;
    seats_[slot].upcoming.reset();
    if (seats_[slot].away != away) {
        seats_[slot].away = away;
        ++roster_revision_;
    }
}

void Arena::tick(WallTime wall_now) {
    spectate_idle_players();
    steer_bots();
    note_arrivals(wall_now);
    const std::size_t places_held = reentry_.places_held(round_);
    advance(round_, setup_, record_, work_);
    replay_recorder_.note(record_, round_, work_.events);
    record_.arrivals.clear();
    record_.departures.clear();
    std::ranges::fill(record_.inputs, Input{});

    if (is_done(round_)) {
        begin_round();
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
            rotation_entry().hash,
            std::min(rotation_entry().file->size(), max_level_bytes),
            setup_.level->signs,
            setup_.rules};
}

void Arena::take_snapshot(Round& snapshot) const {
    snapshot = round_;
    std::ranges::fill(snapshot.touches, std::nullopt);
    for (Slot slot = 0; slot < seats_.size(); ++slot) {
        if (round_.in_use(slot)) {
            snapshot.players[slot].input = seats_[slot].upcoming.value_or(round_.players[slot].input);
        }
    }
}

std::optional<PlayerRecordId> Arena::record_id(Slot slot) const {
    const Seat& seat = seats_[slot];
    return seat.person() ? std::optional{PlayerRecordId{seat.identity, seat.guest, seat.name}} : std::nullopt;
}

Roster Arena::roster() const {
    Roster roster;
    for (Slot slot = 0; slot < seats_.size(); ++slot) {
        if (const Seat& seat = seats_[slot]; !seat.name.empty()) {
            roster.entries.push_back(
                {slot, seat.name, seat.away, seat.spectating, seat.skin, seat.player_id});
        }
    }
    return roster;
}

Pings Arena::pings() const {
    Pings pings;
    for (Slot slot = 0; slot < seats_.size(); ++slot) {
        if (seats_[slot].person()) {
            pings.pings.push_back({slot, static_cast<std::uint16_t>(seats_[slot].ping.count())});
        }
    }
    return pings;
}

ArenaStatus Arena::status() const {
    ArenaStatus status{setup_.level->name, std::string{setup_.mode->name}, round_.phase, round_.tick, {}};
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
                                                     .slot = slot});
        if (seat.in_round) {
            player.rank = static_cast<std::size_t>(std::ranges::find(order, slot) - order.begin());
            player.score = round_.players[slot].score;
            player.state = marble.state;
            player.position = marble.position;
            player.team = setup_.has_teams() ? std::optional{round_.players[slot].team} : std::nullopt;
        }
    }
    return status;
}

Setup Arena::make_setup() const {
    Setup setup = rotation_entry().setup;
    setup.capacity = seats_.size();
    return setup;
}

std::size_t Arena::count(bool (Seat::*kind)() const) const {
    return static_cast<std::size_t>(std::ranges::count_if(seats_, std::mem_fn(kind)));
}

void Arena::note_exit(Slot slot) {
    if (const Seat& seat = seats_[slot]; seat.person() && seat.in_round) {
        reentry_.note_exit(seat.key(), round_, setup_, slot, seat.idle_for);
    }
}

void Arena::begin_round() {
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
    round_ = Round{setup_, round_.tick};
    record_ = TickRecord{seats_.size()};
    balance_bots();
}

void Arena::choose_entry() {
    const std::shared_ptr<const RotationEntry> wanted = std::exchange(next_, nullptr);
    const auto place =
        wanted ? place_in_rotation(config_.rotation, *wanted) : turn_ % config_.rotation.size();
    entry_ = place ? config_.rotation[*place] : wanted;
    if (place) {
        turn_ = *place + 1;
    }
}

/// Resizes the seats to as many as are configured, and any beyond that on which a person still sits.
void Arena::fit_seats() {
    std::size_t size = seats_.size();
    while (size > config_.players_per_arena && !seats_[size - 1].person()) {
        --size;
    }
    size = std::max(size, config_.players_per_arena);
    if (size != seats_.size()) {
        seats_.resize(size);
        work_ = Workspace{size + 1};
        ++roster_revision_;
    }
}

Slot Arena::take_seat(Seat seat) {
    const auto appeal = [](const Seat& other) { return std::pair{other.free(), !other.vacated}; };
    const auto place =
        std::ranges::max_element(seats_, [&](const Seat& a, const Seat& b) { return appeal(a) < appeal(b); });
    const auto slot = static_cast<Slot>(place - seats_.begin());
    clear_seat(slot);
    *place = std::move(seat);
    return slot;
}

void Arena::clear_seat(Slot slot) {
    if (round_.in_use(slot)) {
        record_.departures.push_back(slot);
    }
    std::erase_if(record_.arrivals, [&](Arrival arrival) { return arrival.slot == slot; });
    seats_[slot] = {};
    ++roster_revision_;
}

void Arena::remove_bot() {
    const auto bot =
        std::find_if(seats_.rbegin(), seats_.rend(), [](const Seat& seat) { return seat.bot != nullptr; });
    if (bot != seats_.rend()) {
        unseat(static_cast<Slot>(seats_.rend() - bot - 1));
    }
}

void Arena::balance_bots() {
    const std::size_t wanted = people() == 0 ? 0 : std::min(config_.fill_to, config_.players_per_arena);
    while (bots() > 0 && count(&Seat::player) > wanted) {
        remove_bot();
    }
    NameAllocator names{roster()};
    while (count(&Seat::free) > 0 && count(&Seat::player) + reentry_.places_held(round_) < wanted) {
        take_seat(
            {.name = names.take_bot_name(),
             .skin = names.take_skin(std::nullopt),
             .bot = std::make_unique<Bot>(random_.next(), config_.skills[bots() % config_.skills.size()])});
    }
}

/// Moves idle players to the spectators. Someone whose connection is down is not idle: their place and score
/// are being kept.
void Arena::spectate_idle_players() {
    idlers_.clear();
    for (Slot slot = 0; slot < seats_.size(); ++slot) {
        Seat& seat = seats_[slot];
        if (record_.inputs[slot] != Input{}) {
            seat.idle_for = {};
        } else if (seat.person() && seat.in_round && !seat.away && round_.in_motion() &&
                   round_.world.marbles[slot].state == MarbleState::Rolling) {
            ++seat.idle_for;
            if (seat.idle_for >= config_.idle_limit) {
                idlers_.push_back(slot);
                set_spectating(slot, true);
            }
        }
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
