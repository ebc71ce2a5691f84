#include "client/sound/soundtrack.h"
#include "tests/support/rounds.h"

#include <set>

namespace marble {
namespace {

std::vector<Sound> hear(Soundtrack& soundtrack, const Trial& trial) {
    const Scene scene = scene_of(trial.round);
    const std::vector<Event> events{trial.work.events.begin(), trial.work.events.end()};
    return soundtrack.sounds({trial.setup, trial.round, scene, {}, std::array<Slot, 1>{0}, events}, {});
}

/// About twice the pitch.
double crossings_per_second(const Samples& samples) {
    int count = 0;
    for (std::size_t i = 1; i < samples.size(); ++i) {
        count += (samples[i - 1] < 0) != (samples[i] < 0) ? 1 : 0;
    }
    return count * double{sample_rate} / static_cast<double>(samples.size());
}

TEST(Synth, EveryCueIsItsOwnAndBeginsAndEndsWithoutAClick) {
    std::set<Samples> all;
    for (std::size_t cue = 0; cue < cue_count; ++cue) {
        const Samples samples = synthesise(static_cast<Cue>(cue));
        EXPECT_LT(std::abs(samples.front()) + std::abs(samples.back()), 200) << cue;
        all.insert(samples);
    }
    EXPECT_EQ(all.size(), cue_count);
}

TEST(Synth, FloorRumblesRoughCrunchesAndIceHisses) {
    const double rough = crossings_per_second(synthesise_rolling(Ground::Rough));
    EXPECT_LT(2 * crossings_per_second(synthesise_rolling(Ground::Floor)), rough);
    EXPECT_GT(crossings_per_second(synthesise_rolling(Ground::Smooth)), 2 * rough);
}

TEST(Soundtrack, CountsDownThreeTimesAndSaysGo) {
    Trial race{"race", "S_E"};
    Soundtrack soundtrack;
    std::vector<Cue> cues;
    for (int tick = 0; tick < 500; ++tick) {
        race.run(Ticks{1});
        std::ranges::transform(hear(soundtrack, race), std::back_inserter(cues), &Sound::cue);
    }
    EXPECT_THAT(cues, testing::ElementsAre(Cue::Count, Cue::Count, Cue::Count, Cue::Go));
}

TEST(Soundtrack, AHarderBumpIsLouderAndRollingFollowsTheGround) {
    std::vector<float> volumes;
    for (const double speed : {1.0, 6.0}) {
        Trial race{"race", "S==#E"};
        race.run_to(Phase::Playing);
        race.put(0, {70, 16}, {speed, 0});
        race.run_until([&] { return race.count(EventKind::WallBump) == 1; });
        Soundtrack soundtrack;
        volumes.push_back(hear(soundtrack, race).at(0).volume);
        const Scene scene = scene_of(race.round);
        EXPECT_THAT(rolling({race.setup, race.round, scene, {}, std::array<Slot, 1>{0}}),
                    testing::ElementsAre(0, 0, testing::Gt(0)));
    }
    EXPECT_GT(volumes[1], 4 * volumes[0]);
}

} // namespace
} // namespace marble
