// Changes values in TOML where they stand, so that all else stays as its author wrote it.
#pragma once

#include "client/draft/draft.h"
#include "common/base/result.h"

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace marble {

using TomlLines = std::vector<std::string>;

/// What is below a level's map, taken apart.
struct Tables {
    /// All that comes before the first of them.
    TomlLines head;
    std::vector<Piece> pieces;
};

Piece read_piece(TomlLines lines);

/// They must have been found valid by the level's reader.
Result<Tables> split_tables(TomlLines lines);

/// `lines` are a head, or one piece. Comments within the old value move above it. With no `value` the key
/// goes.
void set_value(TomlLines& lines, std::string_view key, const std::optional<std::string>& value);
bool has_key(const TomlLines& lines, std::string_view key);

} // namespace marble
