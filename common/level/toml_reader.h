// Reads single values from a level's settings, with errors that name their line.
#pragma once

#include "common/level/diagnostics.h"
#include "common/level/grid.h"
#include "common/sim/object.h"

#include <toml++/toml.h>

#include <optional>
#include <span>
#include <vector>

namespace marble::inline level {

std::optional<double> number(const toml::node& node);
/// Returns the node's value if it is a whole number, which 30.0 is too.
std::optional<std::int64_t> whole_number(const toml::node& node);

struct TomlReader {
    Place place(const toml::source_region& source) const;
    Error wrong(const toml::node& node, std::string_view cause) const;
    /// Warns of keys that are not known. Those that belong at the top of the settings are told apart.
    void warn_of_unknown_keys(const toml::table& table, std::span<const std::string_view> known) const;
    Result<Point> read_point(const toml::node& node) const;

    /// The number that the first line of the settings has in the file.
    std::size_t first_line;
    const Grid& grid;
    Diagnostics& diagnostics;
    std::span<const std::string_view> top_keys;
};

Result<Object> read_object_table(const toml::table& table, const TomlReader& reader);
/// Reads the list of `[[object]]` tables, and checks their limits.
Result<std::vector<Object>> read_object_tables(const toml::array& tables, const TomlReader& reader);

} // namespace marble::inline level
