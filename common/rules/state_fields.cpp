#include "common/rules/state_fields.h"

#include "common/base/random.h"
#include "common/rules/abilities.h"

#include <type_traits>

namespace marble::inline rules {
namespace {

constexpr std::int32_t max_count = 1 << 28;

/// Turns every kind of field into calls of `Derived::number(std::int32_t&, low, high)`.
template <typename Derived>
struct FieldVisitor {
    template <typename T>
    void operator()(T& field, std::type_identity_t<std::remove_const_t<T>> low,
                    std::type_identity_t<std::remove_const_t<T>> high) {
        std::int32_t number = to_number(field);
        static_cast<Derived&>(*this).number(number, to_number(low), to_number(high));
        if constexpr (!std::is_const_v<T>) {
            field = static_cast<T>(number);
        }
    }

    template <typename Flag>
    void flag(Flag& field) {
        (*this)(field, false, true);
    }

    template <typename Moment>
    void moment(Moment& field) {
        (*this)(field, Ticks{}, longest_phase + power_time);
    }

    template <typename Place>
    void place(Place& field) {
        (*this)(field.x.units, lowest_coordinate.units, highest_coordinate.units);
        (*this)(field.y.units, lowest_coordinate.units, highest_coordinate.units);
    }

    /// A flag, and then the value or a blank one.
    template <typename Optional, typename Visit>
    void optional(Optional& field, Visit visit) {
        bool present = field.has_value();
        auto value = field.value_or(typename Optional::value_type{});
        flag(present);
        visit(value);
        if constexpr (!std::is_const_v<Optional>) {
            field = present ? Optional{value} : std::nullopt;
        }
    }

private:
    friend Derived;
    FieldVisitor() = default;

    static std::int32_t to_number(Ticks ticks) { return ticks.count(); }
    static std::int32_t to_number(auto value) { return static_cast<std::int32_t>(value); }
};

struct Getter : FieldVisitor<Getter> {
    void number(std::int32_t value, std::int32_t /*low*/, std::int32_t /*high*/) const {
        row->push_back(value);
    }

    std::vector<std::int32_t>* row = nullptr;
};

struct Digester : FieldVisitor<Digester> {
    void number(std::int32_t value, std::int32_t /*low*/, std::int32_t /*high*/) {
        sum = scramble(sum + static_cast<std::uint64_t>(std::int64_t{value}));
    }

    std::uint64_t sum = 0;
};

struct Setter : FieldVisitor<Setter> {
    void number(std::int32_t& value, std::int32_t low, std::int32_t high) {
        valid = valid && !rest.empty() && rest.front() >= low && rest.front() <= high;
        if (valid) {
            value = rest.front();
            rest = rest.subspan(1);
        }
    }

    std::span<const std::int32_t> rest;
    bool valid = true;
};

template <typename AnyRound, typename Visit>
void visit_ball_play(AnyRound& round, Visit& visit) {
    const auto moment = [&](Ticks& ticks) { visit.moment(ticks); };
    const auto player_slot = [&](Slot& slot) { visit(slot, 0, static_cast<Slot>(round.players.size() - 1)); };
    const auto touch = [&](Touch& value) {
        player_slot(value.by);
        moment(value.at);
    };

    auto& play = round.ball_play;
    visit.place(play.anchor);
    visit.optional(play.anchored_at, moment);
    visit.optional(play.goal_in_danger, [&](Team& team) { visit(team, Team::Orange, Team::Blue); });
    for (std::size_t team = 0; team < play.last_touches.size(); ++team) {
        visit.optional(play.last_touches[team], touch);
        visit.optional(play.earlier_touches[team], touch);
    }
    visit.optional(play.dropped_at, moment);
    visit.optional(round.bout.assist, player_slot);
    visit.moment(round.stoppage);
    for (auto& player : round.players) {
        visit.optional(player.kicked_at, moment);
        visit(player.assists, 0, max_count);
        visit(player.saves, 0, max_count);
    }
}

template <typename AnyRound, typename Visit>
void visit_object_state(AnyRound& round, Visit& visit) {
    visit.moment(round.world.clock);
    for (auto& channel : round.world.channels) {
        visit.moment(channel.on_since);
        visit(channel.off_at, Ticks{}, 2 * longest_phase);
    }
    for (auto& marble : round.world.marbles) {
        visit(marble.air, 0, 255);
        visit(marble.flight, 0, 255);
        visit(marble.time_on_bar, 0, 255);
        visit(marble.teleports, 0, 255);
    }
    for (auto& player : round.players) {
        visit(player.gates_passed, 0, static_cast<std::int32_t>(max_gates) * max_laps);
    }
}

template <typename AnyRound, typename Visit>
void visit_optional_state(AnyRound& round, Visit& visit) {
    const OptionalState parts = round.optional_state;
    for (auto& player : round.players) {
        if (parts.countback) {
            visit.moment(player.scored_at);
        }
        if (parts.race_gems) {
            visit(player.gems, 0, max_count);
        }
        if (parts.hovering) {
            visit.flag(player.hovering);
            visit.optional(player.slowed_at, [&](Ticks& ticks) { visit.moment(ticks); });
        }
    }
    if (parts.countback) {
        visit.moment(round.team_scored_at[0]);
        visit.moment(round.team_scored_at[1]);
    }
    if (parts.ball_play) {
        visit_ball_play(round, visit);
    }
    if (parts.objects) {
        visit_object_state(round, visit);
    }
}

/// Visits the team, and whether it was chosen, as one field. So a round in which nobody chooses has the
/// fields of the first release.
template <typename AnyPlayer, typename Visit>
void visit_team(AnyPlayer& player, Visit& visit) {
    std::int32_t both = static_cast<std::int32_t>(player.team) + (player.chose_team ? 2 : 0);
    visit(both, 0, 3);
    if constexpr (!std::is_const_v<AnyPlayer>) {
        player.team = static_cast<Team>(both % 2);
        player.chose_team = both >= 2;
    }
}

/// `round` is const for all but a `Setter`. Fields that change together are neighbours, which keeps deltas
/// short.
template <typename AnyRound, typename Visit>
void visit_fields(AnyRound& round, Visit& visit) {
    const auto moment = [&](Ticks& ticks) { visit.moment(ticks); };
    const auto player_slot = [&](Slot& slot) { visit(slot, 0, static_cast<Slot>(round.players.size() - 1)); };

    visit(round.phase, Phase::Waiting, Phase::Results);
    visit(round.phase_age, Ticks{}, longest_phase);
    visit.moment(round.ended_at);
    visit(round.bout.number, 0, max_count);
    visit.moment(round.bout.begins_at);
    visit.flag(round.bout.contested);
    visit.optional(round.bout.decided_at, moment);
    visit.optional(round.first_finish, moment);
    visit.optional(round.bout.hero, player_slot);
    visit(round.bout.team, Team::Orange, Team::Blue);
    visit(round.goals[0], 0, max_count);
    visit(round.goals[1], 0, max_count);
    visit.flag(round.world.exits_open);
    visit(round.world.brink, 0, World::no_brink);
    visit(round.world.cracks, 0, World::no_brink);
    for (Slot slot = 0; slot < round.world.marbles.size(); ++slot) {
        auto& marble = round.world.marbles[slot];
        visit(marble.state, MarbleState::Absent, MarbleState::Out);
        visit.flag(marble.ghost);
        visit.flag(marble.grip);
        visit(marble.ball, slot == round.ball() && marble.state != MarbleState::Absent, slot == round.ball());
        visit(marble.mass, 1, 255);
    }
    for (auto& player : round.players) {
        visit(player.score, 0, max_count);
        visit.optional(player.dashed_at, moment);
        visit.optional(player.fell_at, moment);
        visit.optional(player.felled_by, player_slot);
        visit(player.power, Power::None, Power::Shock);
        visit.moment(player.power_ends_at);
        visit.place(player.home);
        visit.optional(player.finish_time, moment);
        visit_team(player, visit);
        visit.flag(player.bot);
    }
    for (auto& gem : round.world.loose_gems) {
        visit.optional(gem, [&](Vec& place) { visit.place(place); });
    }
    for (auto& stage : round.world.tile_stages) {
        visit(stage, 0, 255);
    }
    visit_optional_state(round, visit);
}

} // namespace

std::vector<std::int32_t> fields_of(const Round& round) {
    std::vector<std::int32_t> row;
    append_fields(round, row);
    return row;
}

void append_fields(const Round& round, std::vector<std::int32_t>& row) {
    row.reserve(row.size() + 32 * round.world.marbles.size() + 3 * max_loose_gems +
                round.world.tile_stages.size());
    Getter getter;
    getter.row = &row;
    visit_fields(round, getter);
}

std::uint64_t digest_fields(const Round& round, std::uint64_t sum) {
    Digester digester;
    digester.sum = sum;
    visit_fields(round, digester);
    return digester.sum;
}

bool set_fields(Round& round, std::span<const std::int32_t> fields) {
    Setter setter;
    setter.rest = fields;
    visit_fields(round, setter);
    return setter.valid && setter.rest.empty();
}

} // namespace marble::inline rules
