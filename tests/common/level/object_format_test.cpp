// Level format 2: objects and laps.
#include "common/level/library.h"
#include "common/level/object_types.h"
#include "common/level/write.h"
#include "common/sim/object_set.h"
#include "tests/support/levels.h"

#include <gmock/gmock.h>

#include <set>

namespace marble::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

/// The settings begin on line 5.
std::string with_settings(const std::string& settings) {
    return "S________E\n__________\n---\nformat = 2\n" + settings;
}

std::string error_in(const std::string& settings) {
    const auto parsed = parse_level(with_settings(settings), "a.txt");
    return parsed ? "no error" : parsed.error().message;
}

TEST(ObjectFormat, AFileOfFormatTwoReadsAsItAlwaysHas) {
    const auto parsed = load_level(FIXTURES "/level-format-2.txt");
    ASSERT_TRUE(parsed) << parsed.error().message;
    EXPECT_THAT(parsed->warnings, testing::IsEmpty());
    const Level& level = *parsed->level;
    EXPECT_EQ(level.laps, 2);
    EXPECT_EQ(level.map.objects().all().at(3), (Object{.kind = ObjectKind::Spinner,
                                                       .points = {{208, 112}},
                                                       .radius = 40,
                                                       .duration = 150,
                                                       .arms = 3,
                                                       .reverse = 1}));
    EXPECT_EQ(level_hash(level), "bc016a1f0abefe819325492f3819dac18e7a4faae904d995788a8becc62d714a");
}

TEST(ObjectFormat, EveryKindIsWrittenAndDrawn) {
    const auto level = level_from(every_object_level());
    const std::vector<Object>& objects = level->map.objects().all();
    for (const ObjectType& type : object_types()) {
        const auto object = std::ranges::find(objects, type.kind, &Object::kind);
        ASSERT_NE(object, objects.end()) << type.name;
        const Level bare{"", {}, {}, map_from(room(12, 8), {}, {objects.front()})};
        const Level with{"", {}, {}, map_from(room(12, 8), {}, {objects.front(), *object})};
        EXPECT_GT(to_svg(with).size(), to_svg(bare).size()) << type.name;
    }
    const auto again = level_from(write_level(*level));
    EXPECT_EQ(again->map.objects().all(), objects);
    EXPECT_EQ(again->laps, 2);
}

TEST(ObjectFormat, EveryParameterAndTheLapsAreInTheHash) {
    std::set<std::string> hashes;
    const auto is_new = [&](const Object& object, int laps) {
        return hashes
            .insert(level_hash({.name = "",
                                .time_limit = {},
                                .modes = {},
                                .map = map_from(room(9, 9), {}, {object}),
                                .laps = laps}))
            .second;
    };
    for (const ObjectType& type : object_types()) {
        std::vector<Point> points{{40, 40}, {90, 40}, {90, 90}};
        points.resize(type.least_points);
        const Object usual = make_object(type.kind, points);
        EXPECT_TRUE(is_new(usual, 1) && is_new(usual, 2)) << type.name;
        for (const ObjectParam& param : type.params) {
            Object changed = usual;
            ++(changed.*param.member);
            EXPECT_TRUE(is_new(changed, 1)) << type.name << ' ' << param.key;
        }
    }
}

TEST(ObjectFormat, FormatOneGoesOnIgnoringObjectsAndSaysSo) {
    const auto parsed =
        parse_level("S_E\n---\nlaps = 3\n[[object]]\nkind = \"spinner\"\nat = [1, 1]\n", "a.txt");
    ASSERT_TRUE(parsed);
    EXPECT_EQ(level_hash(*parsed->level), level_hash(*level_from("S_E")));
    EXPECT_THAT(parsed->warnings,
                ElementsAre(HasSubstr("objects are ignored; put format = 2"), HasSubstr("laps are ignored")));
    EXPECT_THAT(write_level(*parsed->level), HasSubstr("format = 1"));
}

TEST(ObjectFormat, ABadObjectIsRefusedWithItsLineAndTheCause) {
    const std::vector<std::pair<std::string, std::string>> cases{
        {"at = [1, 1]", "a.txt:5:1: an object needs a kind"},
        {"kind = \"spiner\"", R"(a.txt:6:8: unknown kind of object "spiner"; the nearest is "spinner")"},
        {"kind = \"spinner\"", "a.txt:5:1: a spinner needs its hub, such as at = "},
        {"kind = \"spinner\"\nat = [999, 1]", "a.txt:7:6: the point [999, 1] is outside the map"},
        {"kind = \"spinner\"\nat = [9, 9]\narms = 5",
         "a.txt:8:8: a spinner's arms must be a whole number from 1 to 4"},
        {"kind = \"spinner\"\nat = [9, 9]\nseconds = nan",
         "a.txt:8:11: a spinner's seconds must be a number from 0.2 to 60.0"},
        {"kind = \"spinner\"\nat = [9, 9]\nreverse = 1",
         "a.txt:8:11: a spinner's reverse must be true or false"},
        {"kind = \"spinner\"\nat = [9, 9]\nseconds = 0.2",
         "a.txt:5:1: the spinner is too fast, at 2513 px a second; the limit is 1200"},
        {"kind = \"disc\"\nat = [9, 9]\nground = \"ice\"",
         R"(a.txt:8:10: a disc's ground must be one of "floor", "rough", "smooth", "drop")"},
        {"kind = \"ramp\"\npoints = [[9, 9]]", "a.txt:7:10: a ramp needs 2 points"},
        {"kind = \"ramp\"\npoints = [[9, 9], [9, 9]]",
         "a.txt:5:1: the ramp has the point [9, 9] twice in a row"}};
    for (const auto& [table, message] : cases) {
        EXPECT_THAT(error_in("[[object]]\n" + table), testing::StartsWith(message));
    }
    EXPECT_THAT(error_in("laps = 2"), HasSubstr("a.txt:5:8: laps need 3 gates or more"));
    EXPECT_THAT(error_in("laps = 21"), HasSubstr("laps must be a whole number from 1 to 20"));
    EXPECT_THAT(error_in("[object]"), HasSubstr("in double brackets"));
}

TEST(ObjectFormat, EveryCountHasALimit) {
    const auto repeated = [](const std::string& table, std::size_t times) {
        std::string text;
        for (std::size_t count = 0; count < times; ++count) {
            text += "[[object]]\n" + table + '\n';
        }
        return text;
    };
    const std::string disc = "kind = \"disc\"\nat = [9, 9]";
    EXPECT_EQ(error_in(repeated(disc, max_objects)), "no error");
    EXPECT_THAT(error_in(repeated(disc, max_objects + 1)), HasSubstr("too many objects; the limit is 256"));
    EXPECT_THAT(error_in(repeated("kind = \"gate\"\npoints = [[1, 1], [1, 9]]", max_gates + 1)),
                HasSubstr("too many gates"));
    EXPECT_THAT(error_in(repeated("kind = \"path\"\npoints = [[1, 1], [1, 9], [2, 2], [3, 3], [4, 4]]", 205)),
                HasSubstr("too many points"));
    const Object vast{.kind = ObjectKind::Polygon, .points = {{0, 0}, {5700, 0}, {0, 5700}}};
    EXPECT_FALSE(exceeded_object_limit(std::vector(10, vast), 181, 181));
    EXPECT_THAT(exceeded_object_limit(std::vector(11, vast), 181, 181),
                testing::Optional(HasSubstr("too intricate")));
    std::string huge;
    for (const std::string& row : room(182, 182, 'S')) {
        huge += row + '\n';
    }
    EXPECT_THAT(parse_level(huge + "---\nformat = 2\n" + repeated(disc, 1), "a.txt").error().message,
                HasSubstr("the limit for one with objects is 32768"));
}

TEST(ReleasedLevels, KeepTheirNamesAndTheirHashes) {
    const std::vector<std::pair<std::string, std::string>> released{
        {"First Roll", "cc10872ed42f6e8d"},   {"The Ring", "bed78d38bef76530"},
        {"Stadium", "c0c1f77e0235244a"},      {"Orchard", "a3ca136d42b58d38"},
        {"Four Corners", "3bd5567e46373233"}, {"Ledges", "c8e8e2d9939039f0"},
        {"Ice Floe", "4218db46a06916bc"},     {"Ice Rink", "b3d96145a648b774"},
        {"Catwalks", "69a0278c00cb235a"},     {"Islands", "1f266f24af23da42"},
        {"Velodrome", "fd75792f4c1ad4bb"},    {"Bumper Yard", "234c9f689760c70e"},
        {"Rooftop", "085a3e333bcc274b"},      {"Whirlpool", "9db13804a84e682d"},
        {"Carousel", "9108314769279936"},     {"Pinball", "0d0ed0e7f7d3915f"},
        {"Short Cuts", "61765ec3e1a10023"},   {"Grand Tour", "2852477f0ca9b735"},
        {"Scrum", "f0d565a5b25a3d8b"},
    };
    for (const auto& [name, hash] : released) {
        const auto found = find_bundled_level(name);
        ASSERT_TRUE(found) << name;
        EXPECT_THAT(level_hash(*found->level), testing::StartsWith(hash)) << name;
    }
}

} // namespace
} // namespace marble::test
