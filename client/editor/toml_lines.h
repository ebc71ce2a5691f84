// Changes values in TOML where they stand, so that all else stays as its author wrote it.
#pragma once

#include "client/editor/level_document.h"
#include "common/base/result.h"

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace marble::client {

using TomlLines = std::vector<std::string>;

/// The TOML below a level's map, taken apart.
struct Tables {
    /// The head is all that comes before the first table.
    TomlLines head;
    std::vector<LevelItem> items;
};

LevelItem read_item(TomlLines lines);

/// Splits `lines` into the head and the items. The level's reader must have found them valid.
Result<Tables> split_tables(TomlLines lines);

/// Sets a key in `lines`, which are a head or one item. Comments within the old value move above it. With
/// no `value` the key goes.
void set_value(TomlLines& lines, std::string_view key, const std::optional<std::string>& value);
bool has_key(const TomlLines& lines, std::string_view key);

} // namespace marble::client
