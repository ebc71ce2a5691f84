// A level file, through all that the game, the editor and the tool do with one.
#include "client/editor/level_source.h"
#include "common/bots/bot_match.h"
#include "common/level/parse.h"
#include "common/level/write.h"
#include "common/lint/lint.h"
#include "tests/fuzz/script.h"
#include "tests/fuzz/targets.h"
#include "tests/support/levels.h"

namespace marble::test {

using namespace client;

namespace {

/// Larger ones are only read, which keeps the fuzzer quick.
constexpr int largest_played_area = 150;

void edit(std::string_view text) {
    if (const auto source = LevelSource::read(std::string{text}, "fuzz")) {
        require(source->write(source->document()) == text, "the editor saves an unchanged level as it was");
        LevelDocument document = source->document();
        document.name = "Other";
        document.items.resize(document.items.size() / 2);
        const auto again = LevelSource::read(source->write(document), "fuzz");
        require(again && again->document().name == document.name &&
                    again->document().items.size() == document.items.size(),
                "the editor can open what it saves");
    }
}

void play(const std::shared_ptr<const Level>& level, std::size_t choice) {
    to_svg(*level);
    lint_level(*level);
    if (!level->modes.empty()) {
        BotMatch match{{level, *find_mode(level->modes[choice % level->modes.size()]), {}, 3},
                       std::array{Skill::Hard},
                       1};
        for (Ticks tick{}; tick < waiting_time + countdown_time + Ticks{60}; ++tick) {
            match.tick();
        }
    }
}

void run(ByteView input) {
    edit(text_of(input));
    const auto parsed = parse_level(text_of(input), "fuzz");
    if (!parsed) {
        require(parsed.error().message.starts_with("fuzz"), "an error names the file");
        return;
    }
    const Level& level = *parsed->level;
    const auto again = parse_level(write_level(level), "fuzz");
    require(again && level_hash(*again->level) == level_hash(level), "a level reaches clients as it is");
    if (level.map.width() * level.map.height() <= largest_played_area) {
        play(parsed->level, input.size());
    }
}

std::vector<Bytes> seeds() {
    Bytes wide{0xff, 0xfe};
    for (const char character : std::string_view{"S_oE\r\n@9@Caf\xe9@"}) {
        append(wide, Bytes{static_cast<std::uint8_t>(character), 0});
    }
    std::vector<Bytes> texts{wide};
    for (const std::string& text :
         {sampler_level(), every_object_level(), write_level(*level_from(every_object_level())),
          std::string{"A title\n====\n#S+H#\n#_\n@30@Name@\n"}}) {
        append(texts.emplace_back(), bytes_of(text));
    }
    return texts;
}

} // namespace

FuzzTarget level_target() {
    return {"level", run, seeds};
}

} // namespace marble::test
