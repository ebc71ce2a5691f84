// The step beside Box2D's, and what that makes of a client's prediction.
#include "client/core/prediction.h"
#include "common/level/in_px.h"
#include "common/rules/modes.h"
#include "common/sim/step.h"
#include "tests/bench/box2d_yard.h"
#include "tests/bench/report.h"
#include "tests/bench/timing.h"
#include "tests/support/levels.h"

#include <fmt/core.h>

#include <deque>

namespace marble {
namespace {

constexpr std::array<std::size_t, 4> crowd_sizes{16, 64, 256, 1024};

class OurYard {
public:
    explicit OurYard(const Yard& yard)
        : map_(yard.map()), world_(map_, yard.starts.size()), work_(yard.starts.size()) {
        std::ranges::transform(yard.starts, world_.marbles.begin(), [](TilePos start) {
            return Marble{.position = centre(start), .state = MarbleState::Rolling};
        });
    }

    void step(std::span<const Input> inputs) { marble::step(world_, map_, tuning_, inputs, work_); }

    double mean_speed() const {
        double sum = 0;
        for (const Marble& marble : world_.marbles) {
            sum += in_px(length(marble.velocity));
        }
        return sum / static_cast<double>(world_.marbles.size());
    }

private:
    Map map_;
    Tuning tuning_;
    World world_;
    Workspace work_;
};

/// One crowd, in each of the three worlds that are compared.
struct Trial {
    explicit Trial(std::size_t marbles)
        : thrusts(random_thrusts(marbles)), small(small_yard(marbles)), box2d(small_yard(marbles)),
          large(large_yard(marbles)) {}

    /// Each call plays the next tick. The marbles are well stirred before the first.
    std::function<void()> job_for(auto& yard) {
        for (const std::vector<Input>& inputs : thrusts) {
            yard.step(inputs);
        }
        return [&, tick = std::size_t{0}]() mutable { yard.step(thrusts[tick++ % thrusts.size()]); };
    }

    std::vector<std::vector<Input>> thrusts;
    OurYard small;
    Box2dYard box2d;
    OurYard large;
};

} // namespace

Rows measure_physics() {
    std::deque<Trial> trials;
    std::vector<std::function<void()>> jobs;
    for (const std::size_t marbles : crowd_sizes) {
        Trial& trial = trials.emplace_back(marbles);
        jobs.insert(jobs.end(),
                    {trial.job_for(trial.small), trial.job_for(trial.box2d), trial.job_for(trial.large)});
    }
    const std::vector<Seconds> times = time_side_by_side(jobs);
    const auto nanoseconds = [&](std::size_t crowd, std::size_t world) {
        return times[3 * crowd + world].count() * 1e9 / static_cast<double>(crowd_sizes[crowd]);
    };

    Rows rows;
    for (std::size_t crowd = 0; crowd < crowd_sizes.size(); ++crowd) {
        const double ratio = nanoseconds(crowd, 1) / nanoseconds(crowd, 0);
        rows.push_back({fmt::format("A marble's step, among {}", crowd_sizes[crowd]),
                        fmt::format("{:.0f} ns", nanoseconds(crowd, 0)),
                        fmt::format("Box2D {:.0f} ns: {:.1f} times as fast", nanoseconds(crowd, 1), ratio),
                        "10 times", ratio >= 10});
    }
    const double growth = nanoseconds(3, 0) / nanoseconds(1, 0);
    rows.push_back(
        {"Among 1024, beside among 64", fmt::format("{:.2f} times", growth), "", "1.5 times", growth <= 1.5});
    rows.push_back({"Mean speed of the 1024", fmt::format("{:.2f} px a tick", trials[3].small.mean_speed()),
                    fmt::format("Box2D {:.2f}", trials[3].box2d.mean_speed())});
    for (std::size_t crowd = 0; crowd < crowd_sizes.size(); ++crowd) {
        const double ratio = nanoseconds(crowd, 2) / nanoseconds(crowd, 0);
        rows.push_back({fmt::format("Among {}, on the largest level", crowd_sizes[crowd]),
                        fmt::format("{:.0f} ns", nanoseconds(crowd, 2)),
                        fmt::format("{:.2f} times the small one", ratio), "1.5 times", ratio <= 1.5});
    }
    return rows;
}

/// From many different snapshots of a round of gems in turn, so that the processor cannot learn one.
Rows measure_prediction() {
    const Setup setup{
        level_from(small_yard(max_players).level_text("Yard")), *find_mode("gems"), {}, max_players};
    Round round{setup, {}};
    TickRecord record{max_players};
    Workspace work{setup.marbles()};
    for (Slot slot = 0; slot < max_players; ++slot) {
        record.arrivals.push_back({slot, false});
    }
    for (; !round.in_motion(); record.arrivals.clear()) {
        advance(round, setup, record, work);
    }
    std::vector<Round> snapshots;
    for (const std::vector<Input>& inputs : random_thrusts(max_players)) {
        record.inputs = inputs;
        advance(round, setup, record, work);
        if (round.played() % Ticks{10} == Ticks{}) {
            snapshots.push_back(round);
        }
    }
    Prediction prediction{setup, {0}, round, true};
    const InputLog log{{}, 1};
    std::vector<Event> events;
    std::size_t turn = 0;
    const auto predict = [&] {
        if (turn % snapshots.size() == 0) {
            prediction = {setup, {0}, snapshots.front(), true}; // It remembers events by their tick.
        }
        const Round& snapshot = snapshots[turn++ % snapshots.size()];
        events.clear();
        prediction.restore(snapshot);
        prediction.play_to(snapshot.tick + Ticks{30}, log, events);
    };
    const double milliseconds = time_side_by_side({predict}).front().count() * 1e3;
    return {{"Client: restore, and 30 ticks of 64 marbles", fmt::format("{:.3f} ms", milliseconds), "",
             "0.3 ms", milliseconds < 0.3}};
}

} // namespace marble
