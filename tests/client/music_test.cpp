// Each loop is rendered to a file, and measured as it reads back. MARBLE_MUSIC_FOLDER keeps the files.
#include "client/audio/music.h"
#include "client/audio/sound_effects.h"
#include "tests/support/round_fixture.h"
#include "tests/support/temp_folder.h"

#include <SFML/Audio/InputSoundFile.hpp>
#include <SFML/Audio/OutputSoundFile.hpp>

#include <cmath>
#include <numeric>
#include <set>

namespace marble::test {
namespace {

using namespace client;

Samples by_way_of_file(std::optional<Theme> theme, const std::filesystem::path& folder) {
    std::optional<Samples> rendered;
    for (MusicRenderer renderer{theme}; !rendered;) {
        rendered = renderer.step();
    }
    const std::string file = folder / (std::string{theme ? name_of(*theme) : "menu"} + ".wav");
    {
        sf::OutputSoundFile output;
        EXPECT_TRUE(output.openFromFile(file, sample_rate, 1));
        output.write(rendered->data(), rendered->size());
    }
    sf::InputSoundFile input;
    EXPECT_TRUE(input.openFromFile(file));
    Samples samples(input.getSampleCount());
    input.read(samples.data(), samples.size());
    return samples;
}

double decibels(std::span<const std::int16_t> samples) {
    const double power = std::inner_product(samples.begin(), samples.end(), samples.begin(), 0.0);
    return 10 * std::log10(power / static_cast<double>(samples.size()) / 32'767 / 32'767);
}

TEST(Music, EveryLoopIsItsOwnAtOneLevelWithNoClippingAndNoSeam) {
    const TempFolder folder;
    const char* kept_in = std::getenv("MARBLE_MUSIC_FOLDER");
    std::set<std::size_t> lengths;
    for (std::size_t number = 0; number <= theme_names.size(); ++number) {
        SCOPED_TRACE(number);
        const Samples loop = by_way_of_file(
            number < theme_names.size() ? std::optional{static_cast<Theme>(number)} : std::nullopt,
            kept_in != nullptr ? kept_in : folder.path());
        ASSERT_GT(loop.size(), 20 * sample_rate);
        lengths.insert(loop.size());
        const auto [lowest, highest] = std::ranges::minmax(loop);
        EXPECT_LT(std::max(-lowest, +highest), 29'000) << "a decibel is left to spare";
        for (std::size_t start = 0; start + 2 * std::size_t{sample_rate} < loop.size();
             start += sample_rate) {
            EXPECT_NEAR(decibels(std::span{loop}.subspan(start, 2 * std::size_t{sample_rate})), -20, 5)
                << start;
        }
        // Across the seam, the wave goes on as its last samples lead one to expect.
        EXPECT_NEAR(loop.front(), 2 * loop.back() - loop[loop.size() - 2], 200);
    }
    EXPECT_EQ(lengths.size(), theme_names.size() + 1);
}

TEST(Music, FollowsTheThemeAndRisesInTheLastSeconds) {
    RoundFixture gems{"gems", "S_o\n---\ntheme = 'foundry'\nseconds = 20"};
    const auto wanted = [&] {
        const MarblePoses poses = poses_of(gems.round);
        return music_for({gems.setup, gems.round, poses, {}});
    };
    gems.run_to(Phase::Playing);
    EXPECT_EQ(wanted().theme, Theme::Foundry);
    EXPECT_EQ(gems.run_until([&] { return wanted().is_urgent; }), std::chrono::seconds{10});
}

} // namespace
} // namespace marble::test
