#include "tests/fuzz/script.h"

#include "tests/support/levels.h"

#include <stdexcept>

namespace marble::test {
namespace {

constexpr std::string_view mark = "\xf5\xf6\xf7";
constexpr std::size_t max_steps = 64;

} // namespace

std::vector<ScriptStep> read_script(ByteView input) {
    const std::string_view text = text_of(input);
    std::vector<ScriptStep> steps;
    for (std::size_t at = text.find(mark); at != std::string_view::npos && steps.size() < max_steps;) {
        const std::size_t begin = at + mark.size();
        at = text.find(mark, begin);
        if (const ByteView step = bytes_of(text.substr(begin, at - begin)); !step.empty()) {
            steps.push_back({step.front(), step.subspan(1)});
        }
    }
    return steps;
}

void add_step(Bytes& script, std::uint8_t kind, ByteView bytes) {
    append(script, bytes_of(mark));
    script.push_back(kind);
    append(script, bytes);
}

const std::string& sampler_level() {
    static const std::string text = R"(; One of everything
##########
#SooPWG.E#
[oS=CB%~_]
#1+H2o<>*#
#^v_______
##########
---
format = 1
name = "Sampler"
seconds = 3
modes = ["race", "gems", "sumo", "football", "hill"]
medals = [1.5, 2, 2.5]
[[line]]
points = [[100, 140], [200, 150], [220, 130]]
bounce = 0.5
[[sign]]
at = [60, 60]
text = "Dash with {dash}"
)";
    return text;
}

const ServerConfig& sampler_config() {
    static const ServerConfig config{.rotation = *make_rotation({level_from(sampler_level())}, {}, {}),
                                     .arenas = 2,
                                     .private_arenas = 1,
                                     .players_per_arena = 5,
                                     .fill_to = 2,
                                     .motd = {"Hello"},
                                     .first_tick = Tick{0} - Ticks{20}};
    return config;
}

void require(bool condition, const char* what) {
    if (!condition) {
        throw std::logic_error{what};
    }
}

} // namespace marble::test
