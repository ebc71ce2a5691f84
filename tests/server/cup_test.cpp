// A cup's points, tie-breaks, awards and ballots.
#include "server/core/ballot.h"
#include "server/core/cup.h"
#include "server/runtime/level_loading.h"
#include "tests/support/party.h"
#include "tests/support/round_fixture.h"

#include <gmock/gmock.h>

namespace marble::test {
namespace {

using testing::ElementsAre;

/// The players are called A, B and so on. A is a person, and the others are bots.
Cup cup_for(Slot count, CupFormat format = {.rounds = 9}) {
    std::vector<CupPlayer> players;
    players.reserve(count);
    for (Slot slot = 0; slot < count; ++slot) {
        players.push_back({slot, std::string(1, static_cast<char>('A' + slot))});
    }
    players[0].who.emplace();
    Cup cup{format};
    cup.set_players(players);
    return cup;
}

RoundFixture gems_result(const std::vector<std::int32_t>& scores) {
    RoundFixture fixture{"gems", "S_o", static_cast<Slot>(scores.size())};
    fixture.run_to(Phase::Playing);
    fixture.round.phase = Phase::Results;
    for (Slot slot = 0; slot < scores.size(); ++slot) {
        fixture.player(slot).score = scores[slot];
    }
    return fixture;
}

void score_gems(Cup& cup, const std::vector<std::int32_t>& scores) {
    const RoundFixture fixture = gems_result(scores);
    cup.score_round(fixture.round, fixture.setup);
}

std::string table_of(const Cup& cup) {
    std::string table;
    for (const CupStanding& standing : cup.state().standings) {
        table += standing.name + std::to_string(standing.points) + ' ';
    }
    return table;
}

TEST(CupPoints, GoByPlaceWhateverTheScores) {
    Cup cup = cup_for(10);
    score_gems(cup, {1, 2000, 3, 4, 5, 6, 7, 8, 9, 10});
    EXPECT_EQ(table_of(cup), "B10 J8 I6 H5 G4 F3 E2 D1 C1 A1 ");
}

TEST(CupPoints, OfSharedPlacesAreTheirMean) {
    Cup cup = cup_for(4);
    score_gems(cup, {5, 5, 0, 0});
    EXPECT_EQ(table_of(cup), "A9 B9 C6 D6 ");
}

TEST(CupPoints, OfATeamAreTheMeanOfItsPlacesSoFootballWeighsAsMuchAsARace) {
    RoundFixture fixture{"football", small_pitch, 6};
    fixture.run_to(Phase::Playing);
    fixture.round.phase = Phase::Results;
    Cup drawn = cup_for(6);
    drawn.score_round(fixture.round, fixture.setup);
    EXPECT_EQ(table_of(drawn), "A6 C6 E6 B6 D6 F6 ");

    fixture.round.goals = {0, 1};
    fixture.player(5).score = 1;
    Cup cup = cup_for(6, {.rounds = 1});
    cup.score_round(fixture.round, fixture.setup);
    EXPECT_EQ(table_of(cup), "F8 B8 D8 A4 C4 E4 ");
    EXPECT_EQ(cup.state().standings[0].decider, CupDecider::RivalsBeaten);
    EXPECT_THAT(cup.state().awards, ElementsAre(Award{Award::Kind::Goals, "F", 1}));
}

TEST(CupTies, GoToWhoWonMoreRoundsAndLastToWhoDidBetterInTheLast) {
    Cup cup = cup_for(3);
    score_gems(cup, {2, 3, 1});
    score_gems(cup, {2, 1, 3});
    EXPECT_EQ(table_of(cup), "C16 B16 A16 ");
    EXPECT_EQ(cup.state().standings[0].decider, CupDecider::LastRound);

    EXPECT_EQ(cup.state().standings[1].decider, CupDecider::Wins);
    EXPECT_EQ(cup.state().standings[2].decider, CupDecider::Points);

    Cup other = cup_for(4);
    score_gems(other, {3, 4, 2, 1});
    score_gems(other, {3, 2, 1, 4});
    EXPECT_EQ(table_of(other), "B16 A16 D15 C11 ");
    EXPECT_EQ(other.state().standings[0].decider, CupDecider::Wins);
}

TEST(CupAwards, GoToPeopleFirstAndNobodyGetsTwo) {
    Cup cup = cup_for(3, {.rounds = 1});
    RoundFixture fixture = gems_result({1, 2, 3});
    fixture.player(0).felled_by = 1;
    Events events{8};
    for (const auto& [kind, slot] :
         {std::pair{EventKind::Fall, 0}, {EventKind::Gem, 1}, {EventKind::Gem, 1}, {EventKind::Gem, 2}}) {
        events.add({.kind = kind, .marble = static_cast<Slot>(slot), .position = {}});
    }
    cup.note_events(fixture.round, fixture.setup, events);
    cup.score_round(fixture.round, fixture.setup);
    EXPECT_THAT(cup.state().awards,
                ElementsAre(Award{Award::Kind::Falls, "A", 1}, Award{Award::Kind::KnockOffs, "B", 1}));
}

TEST(CupEntrants, StayWithinWhatCanBeSentHoweverManyComeAndGo) {
    Cup cup{{.target = CupFormat::max_target}};
    for (std::uint8_t round = 0; round < 200; ++round) {
        cup.set_players(std::array{CupPlayer{0, "Guest", {}, PlayerRecordId{{round}, 0, "Guest"}}});
        score_gems(cup, {1});
    }
    EXPECT_LE(cup.state().standings.size(), max_cup_entrants);
    EXPECT_FALSE(cup.state().standings.front().has_left);
}

TEST(Ballots, OfferThreeOtherModesAndNoLevelTwiceUntilAllArePlayed) {
    const Rotation rotation = *load_rotation({}, "", {});
    Random random{3};
    std::vector<LevelName> played{rotation.front()->name()};
    while (played.size() < rotation.size()) {
        const Rotation ballot = draw_ballot(rotation, played, random);
        std::set<std::string> modes{played.back().second};
        for (const auto& entry : ballot) {
            modes.insert(entry->name().second);
        }
        EXPECT_TRUE(played.size() > 6 || modes.size() == 4);
        EXPECT_EQ(std::ranges::count(played, ballot.front()->name()), 0);
        played.push_back(count_ballot(ballot, std::array<std::uint8_t, 3>{0, 2, 0}, random)->name());
        EXPECT_EQ(played.back(), ballot.front()->name());
    }
    EXPECT_EQ(draw_ballot({rotation[0], rotation[0]}, played, random).size(), 1);
}

} // namespace
} // namespace marble::test
