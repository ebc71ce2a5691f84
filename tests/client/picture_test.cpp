// What the game draws, compared with stored pictures.
#include "client/screens/activities.h"
#include "common/level/library.h"
#include "common/os/data_folder.h"
#include "server/host/level_loading.h"
#include "tests/support/offscreen_app.h"
#include "tests/support/skip_unless.h"
#include "tests/support/stored_picture.h"
#include "tools/sim_harness.h"

#include <gmock/gmock.h>

namespace marble::test {

using namespace tools;

namespace {

using namespace std::chrono_literals;

constexpr sf::Keyboard::Key down_key = sf::Keyboard::Down;

class Pictures : public testing::Test {
protected:
    void SetUp() override {
        MARBLE_NEEDS(std::filesystem::exists(data_folder() / "fonts" / "text.otf"), "the Inter font");
    }

    /// Draws a frame two seconds into a round of six marbles, of which the player's is rolling to the right.
    static sf::Image frame_of(const std::string& level, const std::string& mode) {
        SimHarness sim{{.rotation = *load_rotation({level}, mode, {}), .fill_to = 6}};
        SimClient& ada = sim.join();
        OffscreenRenderer renderer;
        EXPECT_TRUE(sim.run_until([&] { return ada.sees(Phase::Playing); }));
        ada.input[0] = steering(20, 0);
        for (int frame = 0; frame < 40; ++frame) {
            sim.run(50ms);
            renderer.draw(ada.client, {}, sim.now(), frame == 39);
        }
        return renderer.picture();
    }
};

TEST_F(Pictures, OfARace) {
    EXPECT_TRUE(matches_stored_picture(frame_of("ledges", "race"), "race"));
}

TEST_F(Pictures, OfGems) {
    EXPECT_TRUE(matches_stored_picture(frame_of("orchard", "gems"), "gems"));
}

TEST_F(Pictures, OfSumo) {
    EXPECT_TRUE(matches_stored_picture(frame_of("the-ring", "sumo"), "sumo"));
}

TEST_F(Pictures, OfFootball) {
    EXPECT_TRUE(matches_stored_picture(frame_of("stadium", "football"), "football"));
}

TEST_F(Pictures, OfTheHill) {
    EXPECT_TRUE(matches_stored_picture(frame_of("four-corners", "hill"), "hill"));
}

TEST_F(Pictures, OfTheMenuAndItsSettings) {
    OffscreenApp game{{}, {1280, 720}};
    game.settle();
    EXPECT_TRUE(matches_stored_picture(game.picture(), "menu"));
    game.press({down_key, down_key, down_key, sf::Keyboard::Enter, down_key});
    EXPECT_TRUE(matches_stored_picture(game.picture(), "settings"));
}

TEST_F(Pictures, OfTheEditor) {
    OffscreenApp game{{}, {1280, 720}};
    game.desk().begin(
        editor_activity(std::move(*DocumentFile::open(bundled_level_folder() / "16-pinball.txt"))));
    game.settle();
    EXPECT_TRUE(matches_stored_picture(game.picture(), "editor"));
}

TEST_F(Pictures, DoNotMatchWhenBlackOrDimmedOrWithOneBallTooMany) {
    unsetenv("MARBLE_STORE_PICTURES");
    const sf::Image frame = frame_of("stadium", "football");
    const auto with = [&](const std::function<sf::Color(sf::Color)>& change,
                          sf::Rect<unsigned> area = {0, 0, 1280, 720}) {
        sf::Image changed = frame;
        for (unsigned y = area.top; y < area.top + area.height; ++y) {
            for (unsigned x = area.left; x < area.left + area.width; ++x) {
                changed.setPixel(x, y, change(frame.getPixel(x, y)));
            }
        }
        return matches_stored_picture(changed, "football");
    };
    EXPECT_TRUE(with([](sf::Color pixel) { return pixel; }));
    EXPECT_FALSE(with([](sf::Color /*pixel*/) { return sf::Color::Black; }));
    EXPECT_FALSE(with([](sf::Color pixel) { return pixel * sf::Color{230, 230, 230}; }));
    EXPECT_FALSE(with([](sf::Color /*pixel*/) { return sf::Color::White; }, {648, 200, 20, 20}));
}

} // namespace
} // namespace marble::test
