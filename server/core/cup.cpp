#include "server/core/cup.h"

#include "common/rules/standings.h"
#include "common/rules/teams.h"

#include <algorithm>
#include <tuple>

namespace marble::server {
namespace {

bool is_same_player(const CupPlayer& a, const CupPlayer& b) {
    if (a.who && b.who) {
        return a.who->identity == b.who->identity && a.who->guest == b.who->guest;
    }
    return !a.who && !b.who && a.name == b.name;
}

/// Returns the mean of the points for `count` places from the index `first` on, rounded to the nearest.
std::int32_t shared_points(std::size_t first, std::size_t count) {
    std::int32_t sum = 0;
    for (std::size_t place = first; place < first + count; ++place) {
        sum += Cup::points_by_place[std::min(place, Cup::points_by_place.size() - 1)];
    }
    const auto sharers = static_cast<std::int32_t>(count);
    return (2 * sum + sharers) / (2 * sharers);
}

} // namespace

void Cup::set_players(std::span<const CupPlayer> players) {
    if (is_over_) {
        return;
    }
    const std::int32_t starting_points = lowest_points();
    for (Entrant& entrant : entrants_) {
        entrant.has_left = true;
    }
    for (const CupPlayer& player : players) {
        const auto known = std::ranges::find_if(
            entrants_, [&](const Entrant& entrant) { return is_same_player(entrant.player, player); });
        Entrant& entrant = known != entrants_.end() ? *known : entrants_.emplace_back();
        entrant.player = player;
        entrant.has_left = false;
        if (!entrant.has_played) {
            entrant.points = starting_points;
        }
    }
    std::erase_if(entrants_, [](const Entrant& entrant) { return entrant.has_left && !entrant.has_played; });
    while (entrants_.size() > max_cup_entrants) {
        entrants_.erase(std::ranges::min_element(entrants_, {}, [](const Entrant& entrant) {
            return std::pair{!entrant.has_left, entrant.points};
        }));
    }
}

void Cup::note_events(const Round& round, const Setup& setup, const Events& events) {
    const auto count = [&](Slot slot, Award::Kind kind) {
        if (Entrant* entrant = in_slot(slot)) {
            ++entrant->count(kind);
        }
    };
    for (const Event& event : events) {
        if (event.kind == EventKind::Gem) {
            count(event.marble, Award::Kind::Gems);
        } else if (event.kind == EventKind::Fall && event.marble != round.ball()) {
            count(event.marble, Award::Kind::Falls);
            if (const auto pusher = round.players[event.marble].felled_by;
                pusher && are_opponents(round, setup, *pusher, event.marble)) {
                count(*pusher, Award::Kind::KnockOffs);
            }
        }
    }
}

void Cup::score_round(const Round& round, const Setup& setup, std::string replay) {
    const std::vector<Placed> order = places(round, setup);
    const std::optional<Winner> won = winner(round, setup);
    const auto is_winner = [&](Slot slot) {
        return won == Winner{slot} || won == Winner{round.players[slot].team};
    };
    // Those with the same rank share their places.
    const auto rank_of = [&](Placed placed) -> std::size_t {
        if (!setup.has_teams()) {
            return placed.place;
        }
        return is_winner(placed.slot) ? 0 : 1;
    };
    for (Entrant& entrant : entrants_) {
        entrant.gained = 0;
        entrant.last_beaten = -1;
    }
    replays_.push_back(std::move(replay));
    is_over_ = rounds_played() == format_.rounds || rounds_played() == max_cup_length;
    for (std::size_t place = 0; place < order.size(); ++place) {
        Entrant* entrant = in_slot(order[place].slot);
        if (entrant == nullptr) {
            continue;
        }
        const auto sharers = std::ranges::equal_range(order, rank_of(order[place]), {}, rank_of);
        entrant->has_played = true;
        entrant->gained =
            shared_points(static_cast<std::size_t>(sharers.begin() - order.begin()), sharers.size());
        entrant->points += entrant->gained;
        entrant->wins += is_winner(order[place].slot) ? 1 : 0;
        entrant->last_beaten = static_cast<std::int32_t>(order.size() - 1 - place);
        entrant->rivals_beaten += entrant->last_beaten;

        const Player& player = round.players[order[place].slot];
        entrant->count(Award::Kind::Goals) += setup.has_ball() ? player.score : 0;
        entrant->count(Award::Kind::Saves) += player.saves;
        entrant->count(Award::Kind::Assists) += player.assists;
        if (format_.target > 0 && entrant->points >= format_.target) {
            is_over_ = true;
        }
    }
}

CupState Cup::state() const {
    const std::vector<const Entrant*> order = ranked();
    CupState state{format_, rounds_played()};
    for (const Entrant* entrant : order) {
        state.standings.push_back({entrant->player.name, entrant->player.skin, entrant->points,
                                   entrant->gained, !entrant->player.who, entrant->has_left});
    }
    for (std::size_t rank = 0; rank + 1 < order.size(); ++rank) {
        const Entrant& ahead = *order[rank];
        const Entrant& next = *order[rank + 1];
        if (next.has_left || ahead.points != next.points) {
            continue;
        }
        CupDecider& decider = state.standings[rank].decider;
        if (ahead.wins != next.wins) {
            decider = CupDecider::Wins;
        } else {
            decider =
                ahead.rivals_beaten != next.rivals_beaten ? CupDecider::RivalsBeaten : CupDecider::LastRound;
        }
    }
    if (is_over_) {
        state.awards = give_awards(order);
    }
    return state;
}

std::vector<std::optional<PlayerRecordId>> Cup::record_ids() const {
    std::vector<std::optional<PlayerRecordId>> ids;
    for (const Entrant* entrant : ranked()) {
        ids.push_back(entrant->player.who);
    }
    return ids;
}

Cup::Entrant* Cup::in_slot(Slot slot) {
    const auto found = std::ranges::find_if(
        entrants_, [&](const Entrant& entrant) { return !entrant.has_left && entrant.player.slot == slot; });
    return found == entrants_.end() ? nullptr : &*found;
}

/// Returns the fewest points of anyone who has played and is still there, or zero if there is nobody.
std::int32_t Cup::lowest_points() const {
    std::optional<std::int32_t> lowest;
    for (const Entrant& entrant : entrants_) {
        if (entrant.has_played && !entrant.has_left) {
            lowest = std::min(entrant.points, lowest.value_or(entrant.points));
        }
    }
    return lowest.value_or(0);
}

/// Returns the entrants from best to worst. A bot that has given up its seat is not listed.
std::vector<const Cup::Entrant*> Cup::ranked() const {
    std::vector<const Entrant*> order;
    for (const Entrant& entrant : entrants_) {
        if (entrant.has_played && (!entrant.has_left || entrant.player.who)) {
            order.push_back(&entrant);
        }
    }
    std::ranges::stable_sort(order, std::greater{}, [](const Entrant* entrant) {
        return std::tuple{!entrant->has_left, entrant->points, entrant->wins, entrant->rivals_beaten,
                          entrant->last_beaten};
    });
    return order;
}

/// Gives each award to someone who has the most of its kind. People get theirs before bots, and nobody gets
/// two.
std::vector<Award> Cup::give_awards(std::span<const Entrant* const> order) {
    std::vector<Award> awards;
    std::vector<const Entrant*> awarded;
    for (const bool to_people : {true, false}) {
        for (std::size_t kind = 0; kind < Entrant{}.counts.size() && awards.size() < max_awards; ++kind) {
            const auto count_of = [&](const Entrant* entrant) { return entrant->counts[kind]; };
            const auto deserves = [&](const Entrant* entrant) {
                return count_of(entrant) > 0 && entrant->player.who.has_value() == to_people &&
                       count_of(entrant) == count_of(*std::ranges::max_element(order, {}, count_of)) &&
                       std::ranges::count(awarded, entrant) == 0;
            };
            if (const auto best = std::ranges::find_if(order, deserves);
                best != order.end() &&
                std::ranges::count(awards, static_cast<Award::Kind>(kind), &Award::kind) == 0) {
                awarded.push_back(*best);
                awards.push_back({static_cast<Award::Kind>(kind), (*best)->player.name, count_of(*best)});
            }
        }
    }
    return awards;
}

} // namespace marble::server
