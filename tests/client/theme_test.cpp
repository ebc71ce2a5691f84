// What must hold in every theme, measured on what is really drawn. Contrast is the ratio of WCAG 2, which
// goes by luminance alone, and so holds without colour. It asks 3 to 1 for things that are not text.
#include "client/view/world_view.h"
#include "common/level/parse.h"
#include "common/level/write.h"
#include "tests/support/levels.h"
#include "tests/support/offscreen_target.h"
#include "tests/support/round_fixture.h"

namespace marble::test {
namespace {

double luminance(Color pixel) {
    const auto linear = [](double byte) {
        return byte <= 10 ? byte / 3294.6 : std::pow((byte / 255 + 0.055) / 1.055, 2.4);
    };
    return 0.2126 * linear(pixel.r) + 0.7152 * linear(pixel.g) + 0.0722 * linear(pixel.b);
}

double contrast(double a, double b) {
    return (std::max(a, b) + 0.05) / (std::min(a, b) + 0.05);
}

/// Draws a pitch enlarged. The player's marble is orange, and the other is blue.
class Themes : public testing::TestWithParam<std::string_view> {
protected:
    static constexpr Vec2 own{80, 48};
    static constexpr Vec2 rival{176, 48};
    static constexpr Vec2 ball{272, 48};

    void draw(char ground) {
        const std::string row = '[' + std::string(9, ground) + "]\n";
        RoundFixture game{
            "football",
            row + row + row + "1_B_2...###\n_____...###\n---\ntheme = '" + std::string{GetParam()} + "'", 2};
        game.run_to(Phase::Playing);
        game.run(Ticks{200});
        game.player(0).team = Team::Orange;
        game.player(1).team = Team::Blue;
        game.put(0, {own.x, own.y});
        game.put(1, {rival.x, rival.y});
        game.put(game.round.ball(), {ball.x, ball.y});
        const MarblePoses poses = poses_of(game.round);
        const std::vector<Skin> skins(max_players);
        const std::array<Slot, 1> own_slots{0};
        const FrameView frame{game.setup, game.round, poses, skins, own_slots};
        const WorldView::Options options{.high_contrast = GetParam() == "high_contrast"};
        world_.update(frame, options, {});
        view_ = world_.draw(frame, {{200_px, 100_px}, 1 / 3.0}, options);
        picture_ = target_.picture();
    }

    double at(Vec2 place) const {
        const Vec2 pixel = canvas_.locate(place, view_) * canvas_.scale();
        return luminance(picture_.at(static_cast<unsigned>(pixel.x), static_cast<unsigned>(pixel.y)));
    }

    double round_about(Vec2 centre, float radius) const {
        double sum = 0;
        for (int step = 0; step < 40; ++step) {
            sum += at(centre + heading(static_cast<float>(step) / 40) * radius);
        }
        return sum / 40;
    }

    /// Returns the contrast with the floor of the ring that stands out most, between two radii.
    double best_contrast(Vec2 centre, int from, int to) const {
        double best = 1;
        for (int half_px = 2 * from; half_px <= 2 * to; ++half_px) {
            best = std::max(best, contrast(round_about(centre, static_cast<float>(half_px) / 2),
                                           round_about({128, 48}, 14)));
        }
        return best;
    }

private:
    std::unique_ptr<Fonts> fonts_ = open_display_and_load_fonts();
    OffscreenTarget target_{800, 400};
    Canvas canvas_{target_, *fonts_};
    WorldView world_{target_, canvas_};
    View view_;
    Image picture_{0, 0};
};

TEST_P(Themes, SetOffBothTeamsTheBallAndTheOwnRingOnEveryGround) {
    for (const char ground : {'_', '~', '='}) {
        SCOPED_TRACE(ground);
        draw(ground);
        for (const Vec2 marble : {own, rival, ball}) {
            EXPECT_GE(best_contrast(marble, 3, 14), 3) << marble.x;
        }
        EXPECT_GE(best_contrast(own, 15, 18), 3);
    }
}

TEST_P(Themes, HaveLightWallsAndDarkDropsWithABrightLip) {
    draw('_');
    const double floor = round_about({128, 48}, 14);
    const double drop = round_about({208, 176}, 14);
    EXPECT_GE(contrast(round_about({304, 122}, 20), floor), 3);
    EXPECT_LT(drop, floor);
    EXPECT_GE(contrast(at({159.4F, 144}), drop), 3);
    EXPECT_GE(contrast(at({159.4F, 144}), floor), 3);
}

INSTANTIATE_TEST_SUITE_P(Every, Themes, testing::ValuesIn(theme_names));
INSTANTIATE_TEST_SUITE_P(InPlaceOfAny, Themes, testing::Values("high_contrast"));

TEST(TheThemeKey, IsKeptOutOfTheHashAndIsWrittenBack) {
    const auto plain = level_from("S_E");
    const auto themed = level_from("S_E\n---\ntheme = 'Glacier'");
    EXPECT_EQ(level_hash(*themed), level_hash(*plain));
    EXPECT_EQ(level_from(write_level(*themed))->theme, Theme::Glacier);
    const auto unknown = parse_level("S_E\n---\ntheme = 'jungle'", "a.txt");
    ASSERT_TRUE(unknown);
    EXPECT_THAT(unknown->warnings, testing::ElementsAre(testing::HasSubstr("space, garden")));
}

} // namespace
} // namespace marble::test
