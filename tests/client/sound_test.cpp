#include "client/audio/sound_effects.h"
#include "tests/support/round_fixture.h"

#include <set>

namespace marble::test {

using namespace client;

namespace {

std::vector<Sound> hear(SoundEffects& sound_effects, const RoundFixture& trial) {
    const MarblePoses poses = poses_of(trial.round);
    const std::vector<Event> events{trial.work.events.begin(), trial.work.events.end()};
    return sound_effects.sounds({trial.setup, trial.round, poses, {}, std::array<Slot, 1>{0}, events}, {});
}

/// Returns the rate of zero crossings, which is about twice the pitch.
double crossings_per_second(const Samples& samples) {
    int count = 0;
    for (std::size_t i = 1; i < samples.size(); ++i) {
        if ((samples[i - 1] < 0) != (samples[i] < 0)) {
            ++count;
        }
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

TEST(SoundEffects, CountsDownThreeTimesAndSaysGo) {
    RoundFixture race{"race", "S_E"};
    SoundEffects sound_effects;
    std::vector<Cue> cues;
    for (int tick = 0; tick < 500; ++tick) {
        race.run(Ticks{1});
        std::ranges::transform(hear(sound_effects, race), std::back_inserter(cues), &Sound::cue);
    }
    EXPECT_THAT(cues, testing::ElementsAre(Cue::Count, Cue::Count, Cue::Count, Cue::Go));
}

TEST(SoundEffects, AHarderBumpIsLouderAndRollingFollowsTheGround) {
    std::vector<float> volumes;
    for (const double speed : {1.0, 6.0}) {
        RoundFixture race{"race", "S==#E"};
        race.run_to(Phase::Playing);
        race.put(0, {70, 16}, {speed, 0});
        race.run_until([&] { return race.count(EventKind::WallBump) == 1; });
        SoundEffects sound_effects;
        volumes.push_back(hear(sound_effects, race).at(0).volume);
        const MarblePoses poses = poses_of(race.round);
        EXPECT_THAT(rolling({race.setup, race.round, poses, {}, std::array<Slot, 1>{0}}),
                    testing::ElementsAre(0, 0, testing::Gt(0)));
    }
    EXPECT_GT(volumes[1], 4 * volumes[0]);
}

} // namespace
} // namespace marble::test
