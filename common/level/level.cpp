#include "common/level/level.h"

#include "common/level/grid.h"
#include "common/level/object_types.h"
#include "common/level/write.h"
#include "common/sim/object_set.h"

#include <fmt/ranges.h>
#include <sodium/crypto_generichash.h>

#include <algorithm>

namespace marble::inline level {

bool Level::allows(std::string_view mode) const {
    return std::ranges::find(modes, mode) != modes.end();
}

bool has_tiles_for(const Map& map, std::string_view mode) {
    const auto needs = std::ranges::find(mode_needs, mode, &ModeNeeds::mode);
    return needs != mode_needs.end() && !missing_tile(map, *needs);
}

std::optional<Tile> missing_tile(const Map& map, const ModeNeeds& needs) {
    for (const char symbol : needs.tile_symbols) {
        const Tile tile = *tile_for(symbol);
        if (map.find(tile).empty() && (tile != Tile::Exit || map.objects().gates().empty())) {
            return tile;
        }
    }
    return std::nullopt;
}

std::string level_hash(const Level& level) {
    // People store hashes, so this description must stay as it is for every level that can be written today.
    std::string meaning = fmt::format("{}seconds {}\n", write_grid(level.map), level.time_limit.count());
    for (const Line& line : level.map.lines()) {
        meaning += fmt::format("line {} {} {} {} {}\n", whole_px(line.from().x), whole_px(line.from().y),
                               whole_px(line.to().x), whole_px(line.to().y), line.bounce().parts);
    }
    for (const Object& object : level.map.objects().all()) {
        meaning += type_of(object.kind).name;
        for (const Point point : object.points) {
            meaning += fmt::format(" {},{}", point.x, point.y);
        }
        for (const ObjectParam& param : type_of(object.kind).params) {
            meaning += fmt::format(" {}", object.*param.member);
        }
        meaning += '\n';
    }
    if (level.laps > 1) {
        meaning += fmt::format("laps {}\n", level.laps);
    }
    std::array<unsigned char, 32> digest{};
    crypto_generichash(digest.data(), digest.size(), reinterpret_cast<const unsigned char*>(meaning.data()),
                       meaning.size(), nullptr, 0);
    return fmt::format("{:02x}", fmt::join(digest, ""));
}

} // namespace marble::inline level
