// The editor without its window: tools, undo, and what becomes of an author's file.
#include "client/editor/document_file.h"
#include "client/editor/editor_tools.h"
#include "client/editor/lint_text.h"
#include "common/base/random.h"
#include "common/level/library.h"
#include "common/level/write.h"
#include "common/os/files.h"
#include "common/os/folders.h"
#include "tests/support/environment.h"
#include "tests/support/levels.h"
#include "tests/support/temp_folder.h"

#include <gmock/gmock.h>

namespace marble::test {

using namespace client;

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

std::string rows(const LevelDocument& document) {
    return write_grid(Map{document.grid.width, document.grid.height, document.grid.tiles, {}});
}

Pointer on(int x, int y) {
    return {{32 * x + 16, 32 * y + 16}};
}

void stroke(EditorTools& tools, Pointer from, Pointer to, bool erases = false) {
    tools.press(from, erases);
    tools.drag(to);
    tools.release();
}

EditorTools on_floor(int width, int height) {
    return EditorTools{{{width, height, std::vector(static_cast<std::size_t>(width * height), Tile::Floor)}}};
}

TEST(Tools, PaintFillAndBoxEachMakeOneStepThatCanBeUndoneAndRedone) {
    EditorTools tools = on_floor(6, 3);
    stroke(tools, on(2, -1), on(2, 9));
    tools.choose(Tool::Fill);
    tools.choose(Tile::Rough);
    stroke(tools, on(0, 0), on(5, 0));
    tools.choose(Tool::Rectangle);
    tools.press(on(5, 2), true);
    tools.drag(on(0, 0));
    tools.drag(on(4, 1));
    tools.release();
    EXPECT_EQ(rows(tools.document()), "~~#___\n~~#_..\n~~#_..\n");
    tools.undo();
    tools.undo();
    EXPECT_EQ(rows(tools.document()), "__#___\n__#___\n__#___\n");
    tools.redo();
    EXPECT_EQ(rows(tools.document()), "~~#___\n~~#___\n~~#___\n");
}

TEST(Tools, TheMirrorTurnsArrowsRoundAndGivesTheOtherTeamItsOwn) {
    EditorTools tools = on_floor(6, 2);
    tools.mirror = Mirror::Both;
    for (const auto& [tile, x] :
         {std::pair{Tile::OrangeGoal, 0}, {Tile::ArrowRight, 1}, {Tile::ArrowDown, 2}}) {
        tools.choose(tile);
        stroke(tools, on(x, 0), on(x, 0));
    }
    EXPECT_EQ(rows(tools.document()), "[>vv<]\n[>^^<]\n");
}

TEST(Tools, PolylinesSnapAndCanBeDraggedAndTakenApart) {
    using Points = std::vector<Point>;
    EditorTools tools = on_floor(8, 8);
    tools.choose(Tool::Polyline);
    for (const Pointer click : {Pointer{{30, 35}}, {{101, 33}, 8, false}, {{999, 66}}, {{999, 66}}}) {
        stroke(tools, click, click);
    }
    const auto points = [&] { return tools.document().items.at(0).points; };
    EXPECT_EQ(points(), (Points{{32, 32}, {101, 33}, {256, 64}}));
    stroke(tools, {{254, 62}}, {{127, 129}});
    stroke(tools, {{64, 33}}, {{-500, 50}});
    EXPECT_EQ(points(), (Points{{0, 48}, {69, 49}, {96, 144}}));
    EXPECT_EQ(tools.snapped({{72, 47}}), (Point{69, 49}));
    tools.set_bounce({});
    EXPECT_EQ(tools.document().items[0].bounce, Ratio{});
    stroke(tools, {{69, 49}}, {}, true);
    EXPECT_EQ(points(), (Points{{0, 48}, {96, 144}}));
    stroke(tools, {{48, 96}}, {}, true);
    EXPECT_TRUE(tools.document().items.empty());
}

TEST(Tools, AnEditPastALimitIsRefusedAndSaysWhich) {
    EditorTools tools = on_floor(40, 40);
    tools.choose(Tool::Fill);
    tools.choose(Tile::Gem);
    stroke(tools, on(0, 0), on(0, 0));
    EXPECT_THAT(tools.take_refusal().value_or(""), HasSubstr("the limit is 1024"));
    EXPECT_FALSE(tools.history().can_undo());
}

TEST(LevelSources, KeepCommentsAndUnknownKeysAroundWhatIsChanged) {
    const LevelSource source = *LevelSource::read(authored, "a");
    LevelDocument document = source.document();
    resize(document, {.left = 1});
    document.name = "Say \"hi\"";
    document.time_limit = 30s;
    document.modes.clear();
    document.items[0].bounce = {};
    document.items.push_back({.points = {{0, 0}, {8, 8}}});
    EXPECT_EQ(source.write(document), R"(My first level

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

TEST(LevelSources, ALineThatIsRemovedTakesOnlyItsOwnComment) {
    const LevelSource source =
        *LevelSource::read("S_E\n---\n# Its own\n[[line]]\npoints = [[40, 0], [50, 0]]\n\n# Credits\n", "a");
    LevelDocument document = source.document();
    document.items.front().points.clear();
    tidy(document);
    EXPECT_EQ(source.write(document), "S_E\n---\n\n# Credits\n");
}

/// All of it is written anew and then changed back, so the file's own bytes cannot stand in for it.
void expect_round_trip(const std::string& text) {
    LevelSource source = *LevelSource::read(text, "level");
    for (const int way : {1, -1}) {
        LevelDocument document = source.document();
        resize(document, {way, way, 0, 0});
        source = *LevelSource::read(source.write(document), "level");
    }
    EXPECT_EQ(write_level(*level_from(source.write(source.document()))), write_level(*level_from(text)));
}

TEST(LevelSources, OfEveryBundledLevelAndEveryWayOfWritingOneMeanTheSameAfterSaving) {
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

TEST(LevelSources, AThousandRandomEditsAllReadBackAndAllUndoneGiveTheOriginalBytes) {
    const LevelSource source = *LevelSource::read(authored, "a");
    EditorTools tools{source.document()};
    Random random{6};
    const auto anywhere = [&] { return Pointer{{random.between(-40, 300), random.between(-40, 200)}, 20}; };
    for (int edit = 0; edit < 1000; ++edit) {
        tools.mirror = static_cast<Mirror>(random.between(0, 3));
        tools.choose(tile_table[static_cast<std::size_t>(random.between(0, tile_table.size() - 1))].tile);
        tools.choose(static_cast<Tool>(random.between(0, 3)));
        for (int click = 0; click < 3; ++click) {
            stroke(tools, anywhere(), anywhere(), random.percent(30));
        }
        tools.set_bounce({random.between(0, fixed_scale)});
        tools.change([&](LevelDocument& document) {
            resize(document, {random.between(-1, 1), random.between(-1, 1), document.grid.width > 8 ? -1 : 1,
                              document.grid.height > 5 ? -1 : 1});
        });
        if (random.percent(20)) {
            tools.undo();
        }
        if (edit % 10 == 0) {
            const auto again = LevelSource::read(source.write(tools.document()), "a");
            ASSERT_TRUE(again) << again.error().message;
            ASSERT_EQ(rows(again->document()), rows(tools.document()));
            ASSERT_EQ(again->document().lines().size(), tools.document().lines().size());
        }
    }
    EXPECT_NE(source.write(tools.document()), authored);
    while (tools.history().can_undo()) {
        tools.undo();
    }
    EXPECT_EQ(source.write(tools.document()), authored);
}

class DocumentFiles : public testing::Test {
protected:
    void SetUp() override {
        for (const char* variable : {"XDG_DATA_HOME", "XDG_CACHE_HOME", "APPDATA", "LOCALAPPDATA"}) {
            set_variable(variable, (folder.path() / variable).string());
        }
        ASSERT_FALSE(write_file(file, authored));
    }

    static LevelDocument without_start(const DocumentFile& opened) {
        LevelDocument document = opened.initial_document();
        document.set({0, 0}, Tile::Wall);
        return document;
    }

    TempFolder folder;
    fs::path file = folder.path() / "a.txt";
};

TEST_F(DocumentFiles, UnsavedWorkIsOfferedBackAfterACrashEvenIfItIsNoLevelYet) {
    {
        DocumentFile opened = *DocumentFile::open(file);
        ASSERT_FALSE(opened.autosave(without_start(opened)));
        EXPECT_TRUE(find_recovery_files().empty());
    }
    ASSERT_EQ(find_recovery_files().size(), 1);
    DocumentFile restored = *DocumentFile::restore(find_recovery_files()[0]);
    EXPECT_EQ(restored.path(), file);
    EXPECT_FALSE(restored.is_saved(restored.initial_document()));
    ASSERT_FALSE(restored.save(restored.initial_document(), file));
    EXPECT_TRUE(find_recovery_files().empty());
    EXPECT_EQ(DocumentFile::open(file)->initial_document().tile({0, 0}), Tile::Wall);
    EXPECT_THAT(lint_text(*read_file(file, 9999)).at(0).text, testing::StartsWith("the map has no start"));
}

TEST_F(DocumentFiles, UnsavedWorkOfFormatOneIsFound) {
    ASSERT_FALSE(write_file(user_data_folder().value() / "unsaved" / "1.txt",
                            *read_file(FIXTURES "/unsaved-format-1.txt", 999)));
    EXPECT_EQ(find_recovery_files().at(0).file, "/levels/mine.txt");
    EXPECT_EQ(DocumentFile::restore(find_recovery_files()[0])->initial_document().name, "Half done");
}

TEST_F(DocumentFiles, AFailedSaveLeavesTheOldFileAndTheRescueWhole) {
    DocumentFile opened = *DocumentFile::open(file);
    LevelDocument document = without_start(opened);
    ASSERT_FALSE(opened.autosave(document));
    EXPECT_TRUE(opened.save(document, file / "below a file"));
    document.name = std::string(max_level_bytes, 'x');
    EXPECT_THAT(opened.save(document, file).value_or(Error{}).message, HasSubstr("too large"));
    EXPECT_EQ(*read_file(file, 9999), authored);
    EXPECT_EQ(text_files_in(user_data_folder().value() / "unsaved").size(), 1);
}

TEST_F(DocumentFiles, ADownloadedOrBundledLevelNeedsANewPlaceAndAChangeByOthersIsNoticed) {
    const fs::path cached = user_cache_folder().value() / "levels" / "x.txt";
    ASSERT_FALSE(write_file(cached, authored));
    EXPECT_EQ(DocumentFile::open(cached)->path(), "");
    EXPECT_EQ(DocumentFile::open(level_files_in(bundled_level_folder()).at(0))->path(), "");

    const DocumentFile opened = *DocumentFile::open(file);
    EXPECT_FALSE(opened.would_replace_other_work(file));
    EXPECT_TRUE(opened.would_replace_other_work(cached));
    ASSERT_FALSE(write_file(file, authored + "# more"));
    EXPECT_TRUE(opened.would_replace_other_work(file));
}

} // namespace
} // namespace marble::test
