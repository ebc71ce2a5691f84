// The step beside Box2D's, and what that makes of a client's prediction.
#include "client/core/prediction.h"
#include "common/level/in_px.h"
#include "common/rules/modes.h"
#include "common/sim/step.h"
#include "tests/bench/box2d_world.h"
#include "tests/bench/report.h"
#include "tests/bench/timing.h"
#include "tests/support/levels.h"

#include <fmt/core.h>

#include <deque>

namespace marble::test {

using namespace client;

namespace {

constexpr std::array<std::size_t, 4> crowd_sizes{16, 64, 256, 1024};

class OurWorld {
public:
    explicit OurWorld(const BenchWorld& bench_world, std::vector<Object> objects = {})
        : map_(bench_world.map(std::move(objects))), world_(map_, bench_world.starts.size()),
          work_(bench_world.starts.size()) {
        std::ranges::transform(bench_world.starts, world_.marbles.begin(), [](TilePos start) {
            return Marble{.position = centre(start), .state = MarbleState::Rolling};
        });
        starts_ = world_.marbles;
    }

    void step(std::span<const Input> inputs) { marble::step(world_, map_, tuning_, inputs, work_); }

    /// Steps, and brings back the marbles that have fallen or been crushed, which would cost nothing.
    void step_and_revive(std::span<const Input> inputs) {
        step(inputs);
        for (const Event& event : work_.events) {
            if (event.kind == EventKind::Fall) {
                world_.marbles[event.marble] = {
                    .position = starts_[event.marble].position, .state = MarbleState::Rolling, .ghost = true};
            }
        }
    }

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
    std::vector<Marble> starts_;
};

/// One crowd, in each of the three worlds that are compared.
struct RoundFixture {
    explicit RoundFixture(std::size_t marbles)
        : thrusts(random_thrusts(marbles)), small(small_world(marbles)), box2d(small_world(marbles)),
          large(large_world(marbles)) {}

    /// Each call plays the next tick. The marbles are well stirred before the first.
    std::function<void()> job_for(auto& bench_world) {
        for (const std::vector<Input>& inputs : thrusts) {
            bench_world.step(inputs);
        }
        return [&, tick = std::size_t{0}]() mutable { bench_world.step(thrusts[tick++ % thrusts.size()]); };
    }

    std::vector<std::vector<Input>> thrusts;
    OurWorld small;
    Box2dWorld box2d;
    OurWorld large;
};

} // namespace

Rows measure_physics() {
    std::deque<RoundFixture> trials;
    std::vector<std::function<void()>> jobs;
    for (const std::size_t marbles : crowd_sizes) {
        RoundFixture& trial = trials.emplace_back(marbles);
        jobs.insert(jobs.end(),
                    {trial.job_for(trial.small), trial.job_for(trial.box2d), trial.job_for(trial.large)});
    }
    const std::vector<Seconds> times = time_side_by_side(jobs);
    const auto nanoseconds = [&](std::size_t swarm, std::size_t world) {
        return times[3 * swarm + world].count() * 1e9 / static_cast<double>(crowd_sizes[swarm]);
    };

    Rows rows;
    for (std::size_t swarm = 0; swarm < crowd_sizes.size(); ++swarm) {
        const double ratio = nanoseconds(swarm, 1) / nanoseconds(swarm, 0);
        rows.push_back({fmt::format("A marble's step, among {}", crowd_sizes[swarm]),
                        fmt::format("{:.0f} ns", nanoseconds(swarm, 0)),
                        fmt::format("Box2D {:.0f} ns: {:.1f} times as fast", nanoseconds(swarm, 1), ratio),
                        "10 times", ratio >= 10});
    }
    const double growth = nanoseconds(3, 0) / nanoseconds(1, 0);
    rows.push_back(
        {"Among 1024, beside among 64", fmt::format("{:.2f} times", growth), "", "1.5 times", growth <= 1.5});
    rows.push_back({"Mean speed of the 1024", fmt::format("{:.2f} px a tick", trials[3].small.mean_speed()),
                    fmt::format("Box2D {:.2f}", trials[3].box2d.mean_speed())});
    for (std::size_t swarm = 0; swarm < crowd_sizes.size(); ++swarm) {
        const double ratio = nanoseconds(swarm, 2) / nanoseconds(swarm, 0);
        rows.push_back({fmt::format("Among {}, on the largest level", crowd_sizes[swarm]),
                        fmt::format("{:.0f} ns", nanoseconds(swarm, 2)),
                        fmt::format("{:.2f} times the small one", ratio), "1.5 times", ratio <= 1.5});
    }
    return rows;
}

Rows measure_objects() {
    constexpr std::size_t marbles = 64;
    const std::vector<std::vector<Input>> thrusts = random_thrusts(marbles);
    Rows rows;
    // The first yard is as large as a bundled arena, and the second as a race.
    for (const int spread : {1, 2}) {
        BenchWorld yard = small_world(marbles * static_cast<std::size_t>(spread * spread));
        std::erase_if(yard.starts, [&](TilePos start) {
            return start.x % (4 * spread) != 2 || start.y % (4 * spread) != 2;
        });
        std::array worlds{OurWorld{yard}, OurWorld{yard, scattered_objects(yard, 64)}};
        std::vector<std::function<void()>> jobs;
        for (OurWorld& world : worlds) {
            std::ranges::for_each(thrusts,
                                  [&](const std::vector<Input>& inputs) { world.step_and_revive(inputs); });
            jobs.emplace_back([&, tick = std::size_t{0}]() mutable {
                world.step_and_revive(thrusts[tick++ % thrusts.size()]);
            });
        }
        const std::vector<Seconds> times = time_side_by_side(jobs);
        const double ratio = times[1] / times[0];
        rows.push_back({fmt::format("Among 64, with 64 objects on {0} x {0} tiles", yard.rows.size()),
                        fmt::format("{:.0f} ns", times[1].count() * 1e9 / marbles),
                        fmt::format("{:.2f} times that with none", ratio), "1.5 times", ratio <= 1.5});
    }
    return rows;
}

/// From many different snapshots of a round of gems in turn, so that the processor cannot learn one.
Rows measure_prediction() {
    const Setup setup{
        level_from(small_world(max_players).level_text("Yard")), *find_mode("gems"), {}, max_players};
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
    const InputHistory log{{}, 1};
    std::vector<TimedEvent> events;
    std::size_t turn = 0;
    const auto predict = [&] {
        const Round& snapshot = snapshots[turn++ % snapshots.size()];
        events.clear();
        prediction.rollback(snapshot);
        prediction.simulate_to(snapshot.tick + Ticks{30}, {log, RivalInputs{snapshot}}, events);
    };
    const double milliseconds = time_side_by_side({predict}).front().count() * 1e3;
    return {{"Client: restore, and 30 ticks of 64 marbles", fmt::format("{:.3f} ms", milliseconds), "",
             "0.3 ms", milliseconds < 0.3}};
}

} // namespace marble::test
