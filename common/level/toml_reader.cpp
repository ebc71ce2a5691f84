#include "common/level/toml_reader.h"

#include "common/text/spelling.h"

#include <fmt/ranges.h>

#include <algorithm>
#include <cmath>

namespace marble::inline level {

std::optional<double> number(const toml::node& node) {
    return node.is_number() ? node.value<double>() : std::nullopt;
}

std::optional<std::int64_t> whole_number(const toml::node& node) {
    const auto value = number(node);
    if (!value || !(std::abs(*value) < 1e15) || *value != std::floor(*value)) {
        return std::nullopt;
    }
    return static_cast<std::int64_t>(*value);
}

Place TomlReader::place(const toml::source_region& source) const {
    return {first_line + source.begin.line - 1, source.begin.column};
}

Error TomlReader::wrong(const toml::node& node, std::string_view cause) const {
    return diagnostics.error(place(node.source()), cause);
}

void TomlReader::warn_of_unknown_keys(const toml::table& table,
                                      std::span<const std::string_view> known) const {
    for (const auto& [key, value] : table) {
        if (std::ranges::find(known, key.str()) != known.end()) {
            continue;
        }
        diagnostics.warn(
            place(key.source()),
            std::ranges::find(top_keys, key.str()) != top_keys.end()
                ? fmt::format("{} is ignored here; move it above the first [[line]], [[sign]] or [[object]]",
                              excerpt(key.str()))
                : fmt::format("unknown key {} is ignored; the nearest known key is \"{}\" (all: {})",
                              excerpt(key.str()), nearest_word(key.str(), known), fmt::join(known, ", ")));
    }
}

Result<Point> TomlReader::read_point(const toml::node& node) const {
    const toml::array* pair = node.as_array();
    const bool is_pair = pair != nullptr && pair->size() == 2;
    const auto x = is_pair ? whole_number(pair->front()) : std::nullopt;
    const auto y = is_pair ? whole_number(pair->back()) : std::nullopt;
    if (!x || !y) {
        return wrong(node, "a point must be two whole numbers of px, such as [96, 32]");
    }
    const int width = grid.width * whole_px(tile_size);
    const int height = grid.height * whole_px(tile_size);
    if (*x < 0 || *y < 0 || *x > width || *y > height) {
        return wrong(node, fmt::format("the point [{}, {}] is outside the map, which is {} x {} px", *x, *y,
                                       width, height));
    }
    return Point{static_cast<int>(*x), static_cast<int>(*y)};
}

} // namespace marble::inline level
