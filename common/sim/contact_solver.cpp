#include "common/sim/contact_solver.h"

#include "common/sim/fast_reject.h"
#include "common/sim/substep.h"
#include "common/sim/sweep.h"

#include <algorithm>
#include <array>
#include <utility>

namespace marble::inline sim {
namespace {

/// How many times per substep a bump is passed on through marbles that touch.
constexpr int max_passes = 4;

/// Ways apart for marbles on the very same point. They vary so that a pile spreads over the plane, and none
/// is parallel to a tile's edge, where a wall could block it.
constexpr std::array<Direction, 5> ways_apart{{{4, 3}, {-1, 3}, {-3, 1}, {-2, -3}, {3, -2}}};

/// Returns an upper bound of the vector's length, which is quicker to work out.
constexpr Fixed at_most(Vec vector) {
    return abs(vector.x) + abs(vector.y);
}

/// Wakes both if coming nearer by `approach` could make them touch.
void wake_if_near(Pair pair, Fixed approach, std::span<Marble> marbles, AwakeSet& awake_set,
                  const Tuning& tuning, int substep) {
    Marble& a = marbles[pair.a];
    Marble& b = marbles[pair.b];
    if (squared(a.position - b.position) <= squared(tuning.marble_radius * 2 + approach + clearance)) {
        awake_set.wake(a, pair.a, substep);
        awake_set.wake(b, pair.b, substep);
    }
}

} // namespace

ContactSolver::ContactSolver(std::size_t capacity)
    : broad_phase_(capacity), shares_(capacity), pushes_(capacity) {
    contacts_.reserve(broad_phase_.max_pairs());
}

void ContactSolver::begin_tick(std::span<Marble> marbles, AwakeSet& awake_set, const Tuning& tuning) {
    std::ranges::fill(pushes_, Push{});
    broad_phase_.rebuild(marbles, (tuning.marble_radius + tuning.top_speed) * 2);
    for (const Pair pair : broad_phase_.pairs()) {
        wake_if_near(pair, at_most(marbles[pair.a].velocity - marbles[pair.b].velocity), marbles, awake_set,
                     tuning, 0);
    }
}

void ContactSolver::collide(std::span<Marble> marbles, AwakeSet& awake_set, const Map& map,
                            const Tuning& tuning, int substep, Events& events) {
    forget_contacts();
    for (const Pair pair : broad_phase_.pairs()) {
        // One that is awake may have been sent towards one that coasts.
        if (substep > 0 && awake_set.is_awake(pair.a) != awake_set.is_awake(pair.b)) {
            wake_if_near(pair, at_most(marbles[pair.a].velocity) + at_most(marbles[pair.b].velocity), marbles,
                         awake_set, tuning, substep);
        }
        if (awake_set.is_awake(pair.a) && awake_set.is_awake(pair.b)) {
            find_contact(pair, marbles, map, tuning.marble_radius * 2, substep);
        }
    }
    for (int pass = 0; pass < max_passes && count_closing_contacts(marbles); ++pass) {
        for (Contact& contact : contacts_) {
            if (contact.closing) {
                exchange_momentum(contact, marbles, tuning, events);
            }
        }
        for (const Contact& contact : contacts_) {
            for (const Slot slot : {contact.pair.a, contact.pair.b}) {
                Share& share = shares_[slot];
                marbles[slot].velocity = limited(marbles[slot].velocity + share.velocity_change, max_speed);
                share.velocity_change = {};
                share.closing_contacts = 0;
            }
        }
    }
}

void ContactSolver::end_tick(std::span<Marble> marbles, const Tuning& tuning) {
    forget_contacts();
    if (std::ranges::none_of(marbles, &Marble::ghost)) {
        return;
    }
    for (const auto [a, b] : broad_phase_.pairs()) {
        if (squared(marbles[a].position - marbles[b].position) < squared(tuning.marble_radius * 2)) {
            shares_[a].overlapping = true;
            shares_[b].overlapping = true;
        }
    }
    for (Slot slot = 0; slot < marbles.size(); ++slot) {
        marbles[slot].ghost = marbles[slot].ghost && shares_[slot].overlapping;
        shares_[slot].overlapping = false;
    }
}

void ContactSolver::forget_contacts() {
    for (const Contact& contact : contacts_) {
        shares_[contact.pair.a] = {};
        shares_[contact.pair.b] = {};
    }
    contacts_.clear();
}

void ContactSolver::find_contact(Pair pair, std::span<const Marble> marbles, const Map& map, Fixed diameter,
                                 int substep) {
    const Marble& a = marbles[pair.a];
    const Marble& b = marbles[pair.b];
    if (a.ghost || b.ghost || a.state != MarbleState::Rolling || b.state != MarbleState::Rolling) {
        return;
    }
    const Vec offset = b.position - a.position;
    const Vec move = substep_move(b.velocity, substep) - substep_move(a.velocity, substep);
    const bool touching = squared(offset) <= squared(diameter + touching_gap);
    const auto travel = touching ? Vec{} : sweep_to_point(offset, move, diameter);
    if (!travel || line_between(map, a.position, b.position)) {
        return;
    }
    if (!touching) {
        const Ratio delay{static_cast<std::int32_t>(dot(*travel, move) * fixed_scale / squared(move))};
        contacts_.push_back({pair, direction_of(offset + *travel), delay});
        return;
    }

    Vec apart = offset != Vec{} ? offset : move;
    if (apart == Vec{}) {
        apart = as_vec(ways_apart[(pair.a + 2U * pair.b) % ways_apart.size()]);
    }
    contacts_.push_back({pair, direction_of(apart), {}});

    // Undo half of any overlap. All of it would overshoot where a marble is pushed from several sides.
    const Vec relief = with_length(apart, std::max(diameter - length(offset), Fixed{}) / 2);
    shares_[pair.a].shove -= scaled(relief, b.mass, a.mass + b.mass);
    shares_[pair.b].shove += scaled(relief, a.mass, a.mass + b.mass);
}

bool ContactSolver::count_closing_contacts(std::span<const Marble> marbles) {
    bool any = false;
    for (Contact& contact : contacts_) {
        const auto [a, b] = contact.pair;
        contact.closing = dot(marbles[a].velocity - marbles[b].velocity, contact.normal) > 0;
        if (contact.closing) {
            ++shares_[a].closing_contacts;
            ++shares_[b].closing_contacts;
            any = true;
        }
    }
    return any;
}

void ContactSolver::exchange_momentum(Contact& contact, std::span<const Marble> marbles, const Tuning& tuning,
                                      Events& events) {
    const Marble& a = marbles[contact.pair.a];
    const Marble& b = marbles[contact.pair.b];
    Share& a_share = shares_[contact.pair.a];
    Share& b_share = shares_[contact.pair.b];

    Vec change = projected(a.velocity - b.velocity, contact.normal);
    if (squared(change) >= squared(tuning.slide_speed)) {
        if (!contact.reported) {
            events.add({EventKind::MarbleBump, contact.pair.a, a.position + (b.position - a.position) / 2,
                        length(change), contact.pair.b});
            contact.reported = true;
        }
        change += change * tuning.marble_bounce;
    }

    // A marble in several contacts at once brings an equal part of its mass to each. That is what keeps
    // simultaneous bumps from adding energy.
    const int weight = a_share.closing_contacts * b.mass + b_share.closing_contacts * a.mass;
    const Vec a_change = -scaled(change, b.mass, weight);
    const Vec b_change = scaled(change, a.mass, weight);
    a_share.velocity_change += a_change;
    b_share.velocity_change += b_change;
    for (const auto [pushed, by] : {contact.pair, Pair{contact.pair.b, contact.pair.a}}) {
        if (squared(change) > pushes_[pushed].strength) {
            pushes_[pushed] = {by, squared(change)};
        }
    }

    // They will make the whole substep at their new velocities, so take back the part before the contact.
    a_share.shove -= a_change * contact.delay / substeps;
    b_share.shove -= b_change * contact.delay / substeps;
}

} // namespace marble::inline sim
