// Draws a level as a picture that needs no graphics library.
#include "common/level/svg_objects.h"
#include "common/level/write.h"
#include "common/sim/floor_shapes.h"
#include "common/text/escape.h"

#include <fmt/core.h>

#include <algorithm>

namespace marble::inline level {
namespace {

constexpr int side = whole_px(tile_size);

/// By `Pattern`, within a tile of 32.
constexpr std::array<std::string_view, 16> patterns{
    "",
    R"(<path d="M0 1h32" stroke="#e8edfa" stroke-width="2"/>)",
    R"(<path d="M6 8h1M20 5h1M13 16h1M26 19h1M7 25h1M19 27h1" stroke="#6d4a22" stroke-width="3"/>)",
    R"(<path d="M6 14l8-8M16 26l10-10" opacity=".6"/>)",
    R"(<path d="M8 9l7 7-7 7M17 9l7 7-7 7"/>)",
    R"(<circle cx="16" cy="16" r="9"/>)",
    R"(<path d="M0 0h16v32h16v-16h-32z" fill="#eef1f8" stroke="none"/>)",
    R"(<path d="M11 26v-20l13 5-13 6"/>)",
    R"(<path d="M3 6l11 8-3 9 8 6M14 14l14-5" stroke="#3a2a33"/>)",
    R"(<path d="M16 7v18M7 16h18"/>)",
    R"(<path d="M5 24l8-15 5 8 3-4 6 11z"/>)",
    R"(<circle cx="16" cy="16" r="6" fill="#eef1f8"/>)",
    R"(<path d="M16 7l10 17h-20z" stroke="#ffa41c"/>)",
    R"(<path d="M8 8h16v16h-16z" stroke="#6f9fff"/>)",
    R"(<path d="M0 0l32 32M32 0l-32 32" stroke-width="1"/>)",
    R"(<path d="M8 0v32M24 0v32M0 8h32M0 24h32" stroke-width="1"/>)"};
static_assert(patterns.size() == static_cast<std::size_t>(Pattern::Mesh) + 1);

std::string object_on(Tile tile) {
    if (tile == Tile::Gem) {
        return R"(<path d="M16 7l8 9-8 9-8-9z" fill="#ffd34e" stroke="none"/>)";
    }
    if (tile == Tile::Bumper) {
        return R"(<circle cx="16" cy="16" r="11" fill="#ff5fa8"/>)";
    }
    return info(tile).prize != Prize::Pickup
               ? ""
               : fmt::format(
                     R"(<circle cx="16" cy="16" r="11" fill="#141b33"/><text x="16" y="21" font-size="14" fill="#eef1f8" stroke="none">{}</text>)",
                     symbol(tile));
}

/// Defines the pattern "t" and the tile's number, or without its ground "m" and that number.
std::string pattern_of(const TileInfo& tile, bool with_ground) {
    const Direction way = tile.arrow == Direction{} ? Direction{1, 0} : tile.arrow;
    return fmt::format(
        R"svg(<pattern id="{7}{0}" width="32" height="32" patternUnits="userSpaceOnUse"><path d="M0 0h32v32h-32z" fill="{1}"/>)svg"
        R"svg(<g fill="none" stroke="#eef1f8" stroke-width="2" stroke-linecap="round" transform="translate(16 16) matrix({2} {3} {4} {2} 0 0) translate(-16 -16)">{5}{6}</g></pattern>)svg"
        "\n",
        static_cast<int>(tile.tile), with_ground ? fmt::format("#{:06x}", tile.rgb) : "none", way.x, way.y,
        -way.y, patterns[static_cast<std::size_t>(tile.pattern)], object_on(tile.tile),
        with_ground ? 't' : 'm');
}

/// Returns one path for each kind of tile that is `wanted`, with a rectangle for each run of it in a row.
std::string draw_tiles(const Map& map, bool (*wanted)(Tile), std::string_view fill_prefix) {
    std::array<std::string, tile_table.size()> outlines;
    for (int y = 0; y < map.height(); ++y) {
        for (int x = 0, run = 1; x < map.width(); x += run) {
            const Tile tile = map.tile({x, y});
            for (run = 1; x + run < map.width() && map.tile({x + run, y}) == tile;) {
                ++run;
            }
            outlines[static_cast<std::size_t>(tile)] +=
                fmt::format("M{} {}h{}v32h{}z", x * side, y * side, run * side, -run * side);
        }
    }
    std::string svg;
    for (const TileInfo& tile : tile_table) {
        if (const std::string& outline = outlines[static_cast<std::size_t>(tile.tile)];
            !outline.empty() && tile.tile != Tile::Drop && wanted(tile.tile)) {
            svg += fmt::format("<path fill=\"url(#{}{})\" shape-rendering=\"crispEdges\" d=\"{}\"/>\n",
                               fill_prefix, static_cast<int>(tile.tile), outline);
        }
    }
    return svg;
}

/// Floor shapes lie over the ground of the tiles that take paint, and under what those tiles hold.
std::string draw_floor(const Map& map) {
    const bool has_shapes = !map.objects().parts(ObjectLayer::Shapes).empty();
    std::string svg;
    for (const TileInfo& tile : tile_table) {
        const bool is_paint = std::ranges::count(paint_tiles, tile.tile) > 0;
        if ((has_shapes && is_paint) || (tile.tile != Tile::Drop && !map.find(tile.tile).empty())) {
            svg += pattern_of(tile, true) + (has_shapes && !is_paint ? pattern_of(tile, false) : "");
        }
    }
    svg += draw_tiles(map, [](Tile /*tile*/) { return true; }, "t");
    if (has_shapes) {
        svg += floor_shapes_to_svg(map);
        svg += draw_tiles(map, [](Tile tile) { return !takes_paint(tile); }, "t");
        svg += draw_tiles(
            map, [](Tile tile) { return takes_paint(tile) && std::ranges::count(paint_tiles, tile) == 0; },
            "m");
    }
    return svg;
}

} // namespace

std::string to_svg(const Level& level) {
    const int width = (level.map.width() + 1) * side;
    const int height = (level.map.height() + 1) * side;
    std::string svg = fmt::format(
        R"(<svg xmlns="http://www.w3.org/2000/svg" width="{0}" height="{1}" viewBox="-16 -16 {0} {1}" font-family="Inter, sans-serif" text-anchor="middle">)"
        "\n<title>{2}</title>\n"
        R"(<rect x="-16" y="-16" width="{0}" height="{1}" fill="#{3:06x}"/>)"
        "\n{4}",
        width, height, escaped(level.name), info(Tile::Drop).rgb,
        draw_floor(level.map) + objects_to_svg(level.map));
    for (const Line& line : level.map.lines()) {
        svg +=
            fmt::format(R"(<path d="M{} {}L{} {}" stroke="#{:06x}" stroke-width="6" stroke-linecap="round"/>)"
                        "\n",
                        whole_px(line.from().x), whole_px(line.from().y), whole_px(line.to().x),
                        whole_px(line.to().y), line_rgb(line.bounce()));
    }
    for (const Sign& sign : level.signs) {
        svg += fmt::format(R"(<text x="{}" y="{}" font-size="17" fill="#d6e2ff">{}</text>)"
                           "\n",
                           sign.at.x, sign.at.y + 6, escaped(sign.text));
    }
    return svg + "</svg>\n";
}

} // namespace marble::inline level
