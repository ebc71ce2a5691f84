#include "tools/check.h"

#include "common/bots/solve.h"
#include "common/level/library.h"
#include "common/text/printable.h"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include <algorithm>

namespace marble {
namespace {

using Json = nlohmann::ordered_json;

Json describe(const ParsedLevel& parsed) {
    const Level& level = *parsed.level;
    std::size_t starts = 0;
    for (const Tile kind : start_tiles) {
        starts += level.map.find(kind).size();
    }
    return {{"name", level.name},
            {"seconds", level.time_limit.count()},
            {"width", level.map.width()},
            {"height", level.map.height()},
            {"gems", level.map.find(Tile::Gem).size()},
            {"starts", starts},
            {"exits", level.map.find(Tile::Exit).size()},
            {"lines", level.map.lines().size()},
            {"hash", level_hash(level)},
            {"modes", level.modes},
            {"warnings", parsed.warnings}};
}

std::string as_text(const Json& value) {
    if (value.is_array()) {
        return value.empty() ? "none"
                             : fmt::format("{}", fmt::join(value.get<std::vector<std::string>>(), ", "));
    }
    if (value.is_boolean()) {
        return value.get<bool>() ? "yes" : "no";
    }
    return value.is_string() ? value.get<std::string>() : value.dump();
}

} // namespace

std::optional<Error> check(const CheckOptions& options) {
    const auto parsed = find_level(options.level);
    if (!parsed) {
        return parsed.error();
    }
    std::for_each(parsed->warnings.begin(), parsed->warnings.end(), print_warning);
    Json facts = describe(*parsed);
    const auto ticks = options.solve ? solve(*parsed->level) : std::nullopt;
    if (options.solve) {
        facts["solved"] = ticks.has_value();
        facts["solve_ticks"] = ticks ? Json(ticks->count()) : Json(nullptr);
    }

    if (options.solve && parsed->level->map.find(Tile::Exit).empty()) {
        print_warning(
            "there is no exit, so nothing to solve; `marble-tool match` lets bots play the other modes");
    }
    if (ticks && *ticks > parsed->level->time_limit) {
        print_warning(
            fmt::format("the bot took {:.1f} s, which is more than the time limit", ticks->count() / 100.0));
    }

    if (options.json) {
        fmt::print("{}\n", facts.dump());
    } else {
        for (const auto& [key, value] : facts.items()) {
            if (key != "warnings" && !value.is_null()) {
                fmt::print("{:<12} {}\n", key, as_text(value));
            }
        }
    }
    return std::nullopt;
}

} // namespace marble
