// The editor without its window: tools, undo, and what becomes of an author's file.
#include "client/draft/draft_file.h"
#include "client/draft/inspector.h"
#include "client/draft/workshop.h"
#include "common/base/random.h"
#include "common/level/library.h"
#include "common/level/write.h"
#include "common/os/files.h"
#include "tests/support/levels.h"
#include "tests/support/temp_folder.h"

#include <gmock/gmock.h>

namespace marble {
namespace {

using namespace std::chrono_literals;

using testing::HasSubstr;

namespace fs = std::filesystem;

const std::string authored = R"(My first level

S____E
______
---
# Made on a train.
name = "Caf)"
                             "\u00e9"
                             R"("   # the name
author = "Ada"
modes = [
  "race", # only this
]

# The rail.
[[line]]
points = [[64, 32], # from here
          [96, 64]] # to there
colour = "red"

[notes]
todo = """
[[line]]
"""

[[sign]]
at = [32, 32]
text = "Go"
)";

std::string rows(const Draft& draft) {
    return write_grid(Map{draft.grid.width, draft.grid.height, draft.grid.tiles, {}});
}

Pointer on(int x, int y) {
    return {{32 * x + 16, 32 * y + 16}};
}

void stroke(Workshop& workshop, Pointer from, Pointer to, bool erases = false) {
    workshop.press(from, erases);
    workshop.drag(to);
    workshop.release();
}

Workshop on_floor(int width, int height) {
    return Workshop{{{width, height, std::vector(static_cast<std::size_t>(width * height), Tile::Floor)}}};
}

TEST(Tools, PaintFillAndBoxEachMakeOneStepThatCanBeUndoneAndRedone) {
    Workshop workshop = on_floor(6, 3);
    stroke(workshop, on(2, -1), on(2, 9));
    workshop.choose(Tool::Fill);
    workshop.choose(Tile::Rough);
    stroke(workshop, on(0, 0), on(5, 0));
    workshop.choose(Tool::Rectangle);
    workshop.press(on(5, 2), true);
    workshop.drag(on(0, 0));
    workshop.drag(on(4, 1));
    workshop.release();
    EXPECT_EQ(rows(workshop.draft()), "~~#___\n~~#_..\n~~#_..\n");
    workshop.undo();
    workshop.undo();
    EXPECT_EQ(rows(workshop.draft()), "__#___\n__#___\n__#___\n");
    workshop.redo();
    EXPECT_EQ(rows(workshop.draft()), "~~#___\n~~#___\n~~#___\n");
}

TEST(Tools, TheMirrorTurnsArrowsRoundAndGivesTheOtherTeamItsOwn) {
    Workshop workshop = on_floor(6, 2);
    workshop.mirror = Mirror::Both;
    for (const auto& [tile, x] :
         {std::pair{Tile::OrangeGoal, 0}, {Tile::ArrowRight, 1}, {Tile::ArrowDown, 2}}) {
        workshop.choose(tile);
        stroke(workshop, on(x, 0), on(x, 0));
    }
    EXPECT_EQ(rows(workshop.draft()), "[>vv<]\n[>^^<]\n");
}

TEST(Tools, PolylinesSnapAndCanBeDraggedAndTakenApart) {
    using Points = std::vector<Point>;
    Workshop workshop = on_floor(8, 8);
    workshop.choose(Tool::Polyline);
    for (const Pointer click : {Pointer{{30, 35}}, {{101, 33}, 8, false}, {{999, 66}}, {{999, 66}}}) {
        stroke(workshop, click, click);
    }
    const auto points = [&] { return workshop.draft().pieces.at(0).points; };
    EXPECT_EQ(points(), (Points{{32, 32}, {101, 33}, {256, 64}}));
    stroke(workshop, {{254, 62}}, {{127, 129}});
    stroke(workshop, {{64, 33}}, {{-500, 50}});
    EXPECT_EQ(points(), (Points{{0, 48}, {69, 49}, {96, 144}}));
    EXPECT_EQ(workshop.snapped({{72, 47}}), (Point{69, 49}));
    workshop.set_bounce({});
    EXPECT_EQ(workshop.draft().pieces[0].bounce, Ratio{});
    stroke(workshop, {{69, 49}}, {}, true);
    EXPECT_EQ(points(), (Points{{0, 48}, {96, 144}}));
    stroke(workshop, {{48, 96}}, {}, true);
    EXPECT_TRUE(workshop.draft().pieces.empty());
}

TEST(Tools, AnEditPastALimitIsRefusedAndSaysWhich) {
    Workshop workshop = on_floor(40, 40);
    workshop.choose(Tool::Fill);
    workshop.choose(Tile::Gem);
    stroke(workshop, on(0, 0), on(0, 0));
    EXPECT_THAT(workshop.take_refusal().value_or(""), HasSubstr("the limit is 1024"));
    EXPECT_FALSE(workshop.history().can_undo());
}

TEST(Manuscripts, KeepCommentsAndUnknownKeysAroundWhatIsChanged) {
    const Manuscript manuscript = *Manuscript::read(authored, "a");
    Draft draft = manuscript.draft();
    resize(draft, {.left = 1});
    draft.name = "Say \"hi\"";
    draft.time_limit = 30s;
    draft.modes.clear();
    draft.pieces[0].bounce = {};
    draft.pieces.push_back({.points = {{0, 0}, {8, 8}}});
    EXPECT_EQ(manuscript.write(draft), R"(My first level

.S____E
.______
---
# Made on a train.
name = "Say \"hi\""   # the name
author = "Ada"
# only this
seconds = 30

# The rail.
[[line]]
bounce = 0.0
# from here
points = [[96, 32], [128, 64]] # to there
colour = "red"

[notes]
todo = """
[[line]]
"""

[[sign]]
at = [64, 32]
text = "Go"

[[line]]
points = [[0, 0], [8, 8]]
)");
}

TEST(Manuscripts, ALineThatIsRemovedTakesOnlyItsOwnComment) {
    const Manuscript manuscript =
        *Manuscript::read("S_E\n---\n# Its own\n[[line]]\npoints = [[40, 0], [50, 0]]\n\n# Credits\n", "a");
    Draft draft = manuscript.draft();
    draft.pieces.front().points.clear();
    tidy(draft);
    EXPECT_EQ(manuscript.write(draft), "S_E\n---\n\n# Credits\n");
}

/// All of it is written anew and then changed back, so the file's own bytes cannot stand in for it.
void expect_round_trip(const std::string& text) {
    Manuscript manuscript = *Manuscript::read(text, "level");
    for (const int way : {1, -1}) {
        Draft draft = manuscript.draft();
        resize(draft, {way, way, 0, 0});
        manuscript = *Manuscript::read(manuscript.write(draft), "level");
    }
    EXPECT_EQ(write_level(*level_from(manuscript.write(manuscript.draft()))), write_level(*level_from(text)));
}

TEST(Manuscripts, OfEveryBundledLevelAndEveryWayOfWritingOneMeanTheSameAfterSaving) {
    const std::vector<fs::path> files = level_files_in(bundled_level_folder());
    ASSERT_GE(files.size(), 18);
    for (const fs::path& file : files) {
        expect_round_trip(*read_file(file, max_level_bytes));
    }
    for (const std::string& text :
         {authored, std::string{"S_o \r\n__E\r\n@25@Caf\xe9@"},
          std::string{"S_E\n---\nline = [{points = [[32, 0], [64, 8]], x = 1}]\nsign = [{at = [1, 1], text = "
                      "\"Gate\\n#1\"}]"},
          std::string{"S_E\n---\n[[line]]\npoints = [[32.0, 0], [64, 8]]\nbounce = 1\n[line.more]\nx = "
                      "1\n[a.b]\n[a.c]"}}) {
        expect_round_trip(text);
    }
}

TEST(Manuscripts, AThousandRandomEditsAllReadBackAndAllUndoneGiveTheOriginalBytes) {
    const Manuscript manuscript = *Manuscript::read(authored, "a");
    Workshop workshop{manuscript.draft()};
    Random random{6};
    const auto anywhere = [&] { return Pointer{{random.between(-40, 300), random.between(-40, 200)}, 20}; };
    for (int edit = 0; edit < 1000; ++edit) {
        workshop.mirror = static_cast<Mirror>(random.between(0, 3));
        workshop.choose(tile_table[static_cast<std::size_t>(random.between(0, tile_table.size() - 1))].tile);
        workshop.choose(static_cast<Tool>(random.between(0, 3)));
        for (int click = 0; click < 3; ++click) {
            stroke(workshop, anywhere(), anywhere(), random.percent(30));
        }
        workshop.set_bounce({random.between(0, fixed_scale)});
        workshop.change([&](Draft& draft) {
            resize(draft, {random.between(-1, 1), random.between(-1, 1), draft.grid.width > 8 ? -1 : 1,
                           draft.grid.height > 5 ? -1 : 1});
        });
        if (random.percent(20)) {
            workshop.undo();
        }
        if (edit % 10 == 0) {
            const auto again = Manuscript::read(manuscript.write(workshop.draft()), "a");
            ASSERT_TRUE(again) << again.error().message;
            ASSERT_EQ(rows(again->draft()), rows(workshop.draft()));
            ASSERT_EQ(again->draft().lines().size(), workshop.draft().lines().size());
        }
    }
    EXPECT_NE(manuscript.write(workshop.draft()), authored);
    while (workshop.history().can_undo()) {
        workshop.undo();
    }
    EXPECT_EQ(manuscript.write(workshop.draft()), authored);
}

class DraftFiles : public testing::Test {
protected:
    void SetUp() override {
        for (const char* variable : {"XDG_DATA_HOME", "XDG_CACHE_HOME"}) {
            setenv(variable, (folder.path() / variable).c_str(), 1);
        }
        ASSERT_FALSE(write_file(file, authored));
    }

    static Draft without_start(const DraftFile& opened) {
        Draft draft = opened.first_draft();
        draft.set({0, 0}, Tile::Wall);
        return draft;
    }

    TempFolder folder;
    fs::path file = folder.path() / "a.txt";
};

TEST_F(DraftFiles, UnsavedWorkIsOfferedBackAfterACrashEvenIfItIsNoLevelYet) {
    {
        DraftFile opened = *DraftFile::open(file);
        ASSERT_FALSE(opened.keep_safe(without_start(opened)));
        EXPECT_TRUE(find_rescues().empty());
    }
    ASSERT_EQ(find_rescues().size(), 1);
    DraftFile restored = *DraftFile::restore(find_rescues()[0]);
    EXPECT_EQ(restored.path(), file);
    EXPECT_FALSE(restored.is_saved(restored.first_draft()));
    ASSERT_FALSE(restored.save(restored.first_draft(), file));
    EXPECT_TRUE(find_rescues().empty());
    EXPECT_EQ(DraftFile::open(file)->first_draft().tile({0, 0}), Tile::Wall);
    EXPECT_THAT(inspect(*read_file(file, 9999)).at(0).text, testing::StartsWith("the map has no start"));
}

TEST_F(DraftFiles, UnsavedWorkOfFormatOneIsFound) {
    ASSERT_FALSE(write_file(folder.path() / "XDG_DATA_HOME/marble-arena/unsaved/1.txt",
                            *read_file(FIXTURES "/unsaved-format-1.txt", 999)));
    EXPECT_EQ(find_rescues().at(0).file, "/levels/mine.txt");
    EXPECT_EQ(DraftFile::restore(find_rescues()[0])->first_draft().name, "Half done");
}

TEST_F(DraftFiles, AFailedSaveLeavesTheOldFileAndTheRescueWhole) {
    DraftFile opened = *DraftFile::open(file);
    Draft draft = without_start(opened);
    ASSERT_FALSE(opened.keep_safe(draft));
    EXPECT_TRUE(opened.save(draft, file / "below a file"));
    draft.name = std::string(max_level_bytes, 'x');
    EXPECT_THAT(opened.save(draft, file).value_or(Error{}).message, HasSubstr("too large"));
    EXPECT_EQ(*read_file(file, 9999), authored);
    EXPECT_EQ(text_files_in(folder.path() / "XDG_DATA_HOME/marble-arena/unsaved").size(), 1);
}

TEST_F(DraftFiles, ADownloadedOrBundledLevelNeedsANewPlaceAndAChangeByOthersIsNoticed) {
    const fs::path cached = folder.path() / "XDG_CACHE_HOME/marble-arena/levels/x.txt";
    ASSERT_FALSE(write_file(cached, authored));
    EXPECT_EQ(DraftFile::open(cached)->path(), "");
    EXPECT_EQ(DraftFile::open(level_files_in(bundled_level_folder()).at(0))->path(), "");

    const DraftFile opened = *DraftFile::open(file);
    EXPECT_FALSE(opened.would_replace_other_work(file));
    EXPECT_TRUE(opened.would_replace_other_work(cached));
    ASSERT_FALSE(write_file(file, authored + "# more"));
    EXPECT_TRUE(opened.would_replace_other_work(file));
}

} // namespace
} // namespace marble
