#include "tests/support/round_fixture.h"

namespace marble::test {

RoundFixture::RoundFixture(std::string_view mode, std::string_view level, Slot people, Slot bots,
                           const Rules& rules)
    : setup(level_from(level), *find_mode(mode), {}, max_players, rules) {
    for (Slot slot = 0; slot < people + bots; ++slot) {
        record.arrivals.push_back({slot, slot >= people});
    }
}

void RoundFixture::run(Ticks time) {
    for (Ticks done{}; done < time; ++done) {
        advance(round, setup, record, work);
        events.insert(events.end(), work.events.begin(), work.events.end());
        record.arrivals.clear();
        record.departures.clear();
    }
}

Ticks RoundFixture::run_until(const std::function<bool()>& condition) {
    Ticks took{};
    for (; !condition() && took < std::chrono::seconds{100}; ++took) {
        run(Ticks{1});
    }
    return took;
}

Ticks RoundFixture::run_to(Phase phase) {
    return run_until([&] { return round.phase == phase; });
}

Ticks RoundFixture::run_to(MarbleState state, Slot slot) {
    return run_until([&] { return marble(slot).state == state; });
}

void RoundFixture::join(Slot slot, bool bot) {
    record.arrivals.push_back({slot, bot});
    run(Ticks{1});
}

void RoundFixture::leave(Slot slot) {
    record.departures.push_back(slot);
    run(Ticks{1});
}

void RoundFixture::put(Slot slot, Px position, Px velocity) {
    marble(slot).position = fixed(position);
    marble(slot).velocity = fixed(velocity);
    marble(slot).ghost = false;
}

int RoundFixture::count(EventKind kind) const {
    return static_cast<int>(
        std::count_if(events.begin(), events.end(), [&](const Event& event) { return event.kind == kind; }));
}

} // namespace marble::test
