// Uses the promised entry points of the shared code as a program written against release 0.1.0 does: by their
// headers and their names in `marble`.
#include "common/bots/bot.h"
#include "common/bots/bot_match.h"
#include "common/bots/skill.h"
#include "common/bots/survey.h"
#include "common/level/level.h"
#include "common/level/parse.h"
#include "common/rules/advance.h"
#include "common/rules/modes.h"
#include "common/rules/round.h"
#include "common/sim/fixed.h"
#include "common/sim/input.h"
#include "common/sim/map.h"
#include "common/sim/slide.h"
#include "common/sim/step.h"
#include "common/sim/tuning.h"
#include "common/sim/world.h"

#include <gtest/gtest.h>

namespace {

std::shared_ptr<const marble::Level> corridor() {
    return marble::parse_level("#######\n#S___E#\n#######\n", "corridor.txt")->level;
}

TEST(ReleasedApi, StepsAWorld) {
    const auto level = corridor();
    const marble::Map& map = level->map;
    marble::World world{map, 1};
    world.marbles[0] = marble::Marble{.position = marble::Vec{marble::px(48), marble::px(48)},
                                      .state = marble::MarbleState::Rolling};
    marble::Workspace work{1};
    marble::step(world, map, marble::Tuning{}, std::array{marble::Input{.x = marble::Input::full}}, work);
    EXPECT_EQ(world.marbles[0].velocity.x, marble::Fixed{990});
    EXPECT_TRUE(work.bumps.contacts().empty() && work.movers.awake().empty());
    EXPECT_EQ(marble::slide({}, {marble::px(3), marble::px(-4)}, marble::Direction{1, 0}).x, marble::px(3));
}

TEST(ReleasedApi, PlaysARoundWithABot) {
    const marble::Mode& race = *marble::find_mode("race");
    const marble::Setup setup{corridor(), race, marble::Tuning{}, 1};
    marble::BotMatch match{setup, std::array{marble::Skill::Hard}, 1};
    match.play_to_results();
    EXPECT_TRUE(match.round().players[0].finish_time);

    const marble::Survey& survey = match.survey();
    marble::SearchRation searches{1};
    marble::Bot bot{1, marble::Skill::Hard};
    marble::Round round{setup, {}};
    marble::TickRecord record{1};
    marble::Workspace work{setup.marbles()};
    record.arrivals.push_back({0, true});
    while (round.phase != marble::Phase::Results) {
        marble::advance(round, setup, record, work);
        record.arrivals.clear();
        record.inputs[0] = bot.steer(round, setup, survey, 0, &searches);
    }
    const marble::Player& player = round.players[0];
    EXPECT_TRUE(player.finish_time);
}

} // namespace
