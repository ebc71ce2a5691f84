// The editor's tools for objects, curves and selections.
#include "client/editor/editor_tools.h"
#include "client/editor/level_source.h"
#include "common/level/object_types.h"
#include "common/sim/object_set.h"
#include "tests/support/levels.h"

#include <gmock/gmock.h>

#include <cmath>

namespace marble::test {
namespace {

using namespace client;
using testing::ElementsAre;
using testing::HasSubstr;

class EditorObjects : public testing::Test {
protected:
    static std::string blank_text() {
        std::string text;
        for (const std::string& row : room(20, 12, 'S')) {
            text += row + '\n';
        }
        return text + "---\nformat = 1 # as it was\n";
    }

    void click(std::initializer_list<Point> points) {
        for (const Point point : points) {
            tools.press({point}, false);
            tools.release();
        }
    }
    void drag(Point from, Point to) {
        tools.press({from}, false);
        tools.drag({to});
        tools.release();
    }
    void place(ObjectKind kind, std::initializer_list<Point> points) {
        tools.choose(kind);
        click(points);
        tools.finish();
    }
    std::vector<Object> saved() const {
        return level_from(source.write(tools.document()))->map.objects().all();
    }

    LevelSource source = *LevelSource::read(blank_text(), "a.txt");
    EditorTools tools{source.document()};
};

TEST_F(EditorObjects, EveryKindIsPlacedDraggedSavedAndRemoved) {
    for (const ObjectType& type : object_types()) {
        SCOPED_TRACE(type.name);
        std::vector<Point> points{{96, 96}, {200, 96}, {200, 200}};
        points.resize(type.least_points);
        tools.choose(type.kind);
        std::ranges::for_each(points, [&](Point point) { click({point}); });
        tools.finish();
        drag({96, 96}, {104, 128});
        points.front() = {104, 128};
        EXPECT_THAT(saved(), ElementsAre(make_object(type.kind, points)));
        tools.press({{104, 128}}, true);
        EXPECT_THAT(tools.document().items, testing::IsEmpty());
    }
}

TEST_F(EditorObjects, TheFirstOneRaisesTheFormatAndAChangeKeepsTheComments) {
    place(ObjectKind::Spinner, {{96, 96}});
    std::string text = source.write(tools.document());
    EXPECT_THAT(text, HasSubstr("format = 2 # as it was"));
    const LevelSource again = *LevelSource::read(text + "radius = 40 # small\n", "a.txt");
    LevelDocument document = again.document();
    document.items[0].params.radius = 48;
    document.items[0].params.duration = 250;
    text = again.write(document);
    EXPECT_THAT(text, testing::AllOf(HasSubstr("radius = 48 # small"), HasSubstr("seconds = 2.5")));
}

TEST_F(EditorObjects, ThoseThatFormatOneIgnoresStayIgnored) {
    source =
        *LevelSource::read(blank_text() + "laps = 3\n[[object]]\nkind = 'disc'\nat = [9000, 9]\n", "a.txt");
    tools = EditorTools{source.document()};
    click({{96, 96}});
    EXPECT_THAT(source.write(tools.document()), HasSubstr("format = 1"));
    place(ObjectKind::Spinner, {{200, 200}});
    EXPECT_EQ(saved().size(), 1);
    EXPECT_THAT(source.write(tools.document()), HasSubstr("# at = [9000, 9]"));
}

TEST_F(EditorObjects, AMovedGateKeepsItsPlaceInTheLapAndUndoOnlyDropsAPaste) {
    place(ObjectKind::Gate, {{104, 104}, {104, 152}});
    place(ObjectKind::Gate, {{400, 104}, {400, 152}});
    tools.choose(Tool::Select);
    drag({100, 100}, {120, 155});
    drag({100, 100}, {132, 100});
    EXPECT_EQ(saved().front().points.front(), (Point{136, 104}));
    const LevelDocument moved = tools.document();
    tools.copy();
    tools.begin_paste({{300, 300}});
    tools.undo();
    EXPECT_EQ(tools.document(), moved);
}

TEST_F(EditorObjects, DoorsAndSwitchesLinkUpInTheOrderInWhichTheyArePlaced) {
    place(ObjectKind::Door, {{96, 96}, {96, 160}});
    place(ObjectKind::Door, {{200, 96}, {200, 160}});
    place(ObjectKind::Switch, {{304, 96}});
    place(ObjectKind::Switch, {{304, 200}});
    std::vector<int> channels;
    std::ranges::transform(saved(), std::back_inserter(channels), &Object::channel);
    EXPECT_THAT(channels, ElementsAre(1, 2, 1, 2));
}

TEST_F(EditorObjects, APlatformThatIsDraggedFarGetsTheTimeThatItNeeds) {
    place(ObjectKind::Platform, {{40, 96}, {80, 96}});
    tools.change([](LevelDocument& document) { document.items[0].params.duration = 20; });
    drag({80, 96}, {600, 96});
    EXPECT_EQ(saved().at(0).duration, 140);
    drag({600, 96}, {40, 96});
    EXPECT_THAT(tools.take_refusal().value_or(""), HasSubstr("twice in a row"));
}

TEST_F(EditorObjects, AMirroredSpinnerTurnsTheOtherWay) {
    tools.mirror = Mirror::LeftRight;
    place(ObjectKind::Spinner, {{96, 96}});
    ASSERT_EQ(saved().size(), 2);
    EXPECT_EQ(std::tuple(saved()[1].points[0], saved()[0].reverse, saved()[1].reverse),
              std::tuple(Point{544, 96}, 0, 1));
}

TEST_F(EditorObjects, ACurveRunsThroughItsPointsAndClosesSmoothly) {
    tools.choose(Tool::Curve);
    click({{320, 72}, {440, 192}, {320, 312}, {200, 192}, {320, 72}});
    tools.finish();
    const std::vector<Point>& points = tools.document().items.at(0).points;
    EXPECT_THAT(points, testing::IsSupersetOf({Point{440, 192}, Point{200, 192}}));
    EXPECT_GT(points.size(), 24);
    for (const Point point : points) {
        EXPECT_NEAR(std::hypot(point.x - 320, point.y - 192), 113, 8);
    }
}

TEST_F(EditorObjects, ASelectionIsCopiedPastedAndMovedWithItsObjects) {
    place(ObjectKind::Switch, {{48, 48}});
    const LevelDocument before = tools.document();
    tools.choose(Tool::Select);
    drag({5, 5}, {70, 70});
    tools.copy();
    tools.begin_paste({{200, 200}});
    tools.finish();
    EXPECT_TRUE(tools.document() == before) << "a paste that is given up leaves nothing";

    tools.begin_paste({{100, 100}});
    click({{176, 176}});
    EXPECT_EQ(tools.document().tile({4, 4}), Tile::Wall);
    EXPECT_EQ(saved().at(1).points[0], (Point{176, 176}));
    drag({176, 176}, {304, 176});
    EXPECT_EQ(std::pair(tools.document().tile({4, 4}), tools.document().tile({8, 4})),
              std::pair(Tile::Drop, Tile::Wall));
    EXPECT_EQ(saved().at(1).points[0], (Point{304, 176}));
    tools.clear_selection();
    EXPECT_EQ(saved().size(), 1);
    for (int step = 0; step < 3; ++step) {
        tools.undo();
    }
    EXPECT_TRUE(tools.document() == before);
}

} // namespace
} // namespace marble::test
