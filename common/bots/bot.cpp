#include "common/bots/bot.h"

#include "common/bots/driving.h"
#include "common/bots/tactics.h"
#include "common/rules/modes.h"

#include <algorithm>

namespace marble {
namespace {

constexpr Ticks wriggle_time{25};
constexpr Ticks way_lifetime{30};
constexpr Fixed furthest_straight = 320_px;

} // namespace

Bot::Bot(std::uint64_t seed, Skill skill, std::optional<Ticks> decision_interval)
    : random_(seed), skill_(skill),
      cruising_speed_{random_.between(info(skill).slowest.units, info(skill).fastest.units)},
      decision_interval_(decision_interval.value_or(info(skill).decision_interval)) {}

Input Bot::steer(const Round& round, const Setup& setup, const Survey& survey, Slot slot,
                 SearchRation* searches) {
    --way_for_;
    if (--whim_for_ <= Ticks{}) {
        whim_ = random_.next();
        whim_for_ = Ticks{random_.between(100, 200)};
    }
    if (!round.in_motion() || round.world.marbles[slot].state != MarbleState::Rolling) {
        held_ = {};
        hold_for_ = info(skill_).reaction_time * random_.between(100, 300) / 100;
        way_for_ = without_progress_ = {};
        way_.clear();
        least_left_ = std::numeric_limits<std::uint32_t>::max();
    } else if (--hold_for_ <= Ticks{}) {
        hold_for_ = decision_interval_;
        if (!random_.percent(info(skill_).lapses)) {
            held_ = decide({round, setup, survey, slot, info(skill_), pace(round, setup, slot),
                            decision_interval_, whim_, searches});
        }
    }
    return held_;
}

/// An easy bot that has left all the people far behind in a race dawdles. Or it would be home, and the grace
/// time running, while a beginner is still finding the keys.
Fixed Bot::pace(const Round& round, const Setup& setup, Slot slot) const {
    constexpr int far_ahead_px = 300;
    const auto to_go = [&](Slot marble) {
        return setup.layout->to_exit.from(round.world.marbles[marble].position);
    };
    std::optional<int> best_person;
    for (Slot person = 0; skill_ == Skill::Easy && setup.mode->has_finish && person < round.players.size();
         ++person) {
        if (round.in_use(person) && !round.players[person].bot) {
            best_person = std::min(best_person.value_or(to_go(person)), to_go(person));
        }
    }
    return best_person && *best_person - to_go(slot) > far_ahead_px ? 0.6_px : cruising_speed_;
}

Input Bot::decide(const Situation& now) {
    Input input = now.setup.mode->has_finish ? race(now) : run_errand(now);
    input.button = input.button && random_.percent(now.skill.dashes);
    return input;
}

Input Bot::race(const Situation& now) {
    const auto onwards = now.survey.routes.front().from(now.position(), now.survey.lattice,
                                                        {now.setup.map(), now.setup.tuning});
    if (!onwards) {
        return charge(now);
    }
    return is_stuck(onwards->cost, std::chrono::seconds{3}) ? wriggle() : follow(onwards->stretch, now);
}

/// With no way to the exit, there is nothing better to do than to bump the others.
Input Bot::charge(const Situation& now) {
    Random choice{whim_};
    for (std::size_t tries = 0; tries < 2 * now.round.players.size(); ++tries) {
        if (const auto quarry = static_cast<Slot>(choice.next() % now.round.players.size());
            now.is_rival(quarry)) {
            return input_for(
                with_length(now.round.world.marbles[quarry].position - now.position(), cruising_speed_), now);
        }
    }
    return input_for({}, now);
}

Input Bot::run_errand(const Situation& now) {
    const Errand errand = choose_errand(now);
    const Vec way = errand.target - now.position();
    const bool content = errand.manner == Errand::Manner::Stop && squared(way) < squared(48_px);
    if (content || squared(now.position() - anchor_) > squared(24_px)) {
        anchor_ = now.position();
        least_left_ = std::numeric_limits<std::uint32_t>::max();
    }
    if (is_stuck(0, Ticks{150}) && !now.terrain().near_drop(now.position(), 40_px)) {
        return wriggle();
    }
    const Vec nearly_there = now.position() + with_length(way, std::max(length(way) - 10_px, Fixed{}));
    const bool straight = squared(way) < squared(furthest_straight) &&
                          now.terrain().can_roll(now.position(), nearly_there, 6_px);
    if (!straight && way_for_ <= Ticks{} && (now.searches == nullptr || now.searches->left-- > 0)) {
        way_ = find_way(now.position(), errand.target, now.survey.lattice, now.terrain())
                   .value_or(Way{errand.target});
        way_for_ = way_lifetime;
    }
    if (straight) {
        way_for_ = {};
        way_.clear();
        return emergency_stop(now).value_or(approach(errand, now));
    }
    if (way_.empty()) {
        return emergency_stop(now).value_or(held_);
    }
    const Vec* nearest = std::min_element(way_.begin(), way_.end(), [&](Vec a, Vec b) {
        return squared(a - now.position()) < squared(b - now.position());
    });
    const Stretch ahead{nearest, std::min(static_cast<std::size_t>(way_.end() - nearest), stretch_length)};
    return emergency_stop(now).value_or(
        ahead.size() > 2 ? follow(ahead, now) : approach({ahead.back(), Errand::Manner::Stop}, now));
}

bool Bot::is_stuck(std::uint32_t left, Ticks patience) {
    without_progress_ = left < least_left_ ? Ticks{} : without_progress_ + decision_interval_;
    least_left_ = std::min(least_left_, left);
    if (without_progress_ < patience) {
        return false;
    }
    without_progress_ = {};
    least_left_ = std::numeric_limits<std::uint32_t>::max();
    return true;
}

Input Bot::wriggle() {
    hold_for_ = wriggle_time;
    const int x = random_.between(-Input::full, Input::full);
    return steering(x, random_.between(-Input::full, Input::full));
}

} // namespace marble
