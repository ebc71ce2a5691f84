#include "client/draft/manuscript.h"

#include "common/level/parse.h"
#include "common/level/write.h"
#include "common/text/encoding.h"

#include <algorithm>

namespace marble {
namespace {

constexpr std::size_t points_per_line = 8;

/// A long list is broken, so it holds line ends.
std::string list_of(const std::vector<Point>& points) {
    std::string text = "[";
    for (std::size_t number = 0; number < points.size(); ++number) {
        const char* separator = number % points_per_line == 0 ? ",\n          " : ", ";
        text += (number == 0 ? "" : separator) + toml_point(points[number]);
    }
    return text + ']';
}

TomlLines write_piece(const Piece& piece) {
    TomlLines lines = piece.source ? *piece.source : TomlLines{"", "[[line]]", "points = []"};
    const Piece before = read_piece(lines);
    if (piece.bounce != before.bounce) {
        if (piece.source) {
            set_value(lines, "bounce", toml_ratio(piece.bounce));
        } else {
            lines.push_back("bounce = " + toml_ratio(piece.bounce));
        }
    }
    if (piece.points != before.points) {
        const bool is_sign = piece.kind == Piece::Kind::Sign;
        set_value(lines, is_sign ? "at" : "points",
                  is_sign ? toml_point(piece.points.front()) : list_of(piece.points));
    }
    return lines;
}

std::string joined(const TomlLines& lines) {
    std::string text;
    for (const std::string& line : lines) {
        text += line + '\n';
    }
    return text;
}

std::string rows_of(const Grid& grid) {
    std::string text;
    for (std::size_t at = 0; at < grid.tiles.size(); ++at) {
        text += symbol(grid.tiles[at]);
        text += (at + 1) % static_cast<std::size_t>(grid.width) == 0 ? "\n" : "";
    }
    return text;
}

bool reads_as(const std::string& text, const Grid& grid) {
    Diagnostics unused{""};
    const auto parts = read_level_parts(text, unused);
    return parts && parts->grid == grid;
}

} // namespace

Result<Manuscript> Manuscript::read(std::string bytes, std::string_view file_name) {
    Diagnostics diagnostics{file_name};
    auto parts = read_level_parts(bytes, diagnostics);
    if (!parts) {
        return parts.error();
    }
    while (!parts->below.empty() && trim(parts->below.back()).empty()) {
        parts->below.pop_back();
    }
    auto tables = split_tables(std::move(parts->below));
    if (!tables) {
        return diagnostics.error({}, tables.error().message);
    }
    const LevelSettings& settings = parts->settings;
    Manuscript manuscript;
    manuscript.line_end_ = bytes.find('\r') != std::string::npos ? "\r\n" : "\n";
    manuscript.bytes_ = std::move(bytes);
    manuscript.draft_ = {std::move(parts->grid), std::move(tables->pieces),
                         settings.name,          settings.time_limit,
                         settings.modes,         settings.medals};
    manuscript.above_ = std::move(parts->above);
    manuscript.head_ = std::move(tables->head);
    return manuscript;
}

std::string Manuscript::write(const Draft& draft) const {
    if (draft == draft_) {
        return bytes_;
    }
    std::string text = joined(above_) + rows_of(draft.grid) + "---\n";
    // Under a title, some first rows would be taken for its underlining. It then becomes a comment.
    if (!above_.empty() && !reads_as(text, draft.grid)) {
        text = rows_of(draft.grid) + "---\n";
        for (const std::string& line : above_) {
            text += "# " + line + '\n';
        }
    }
    text += joined(write_settings(draft));
    for (const Piece& piece : draft.pieces) {
        text += joined(write_piece(piece));
    }
    std::string saved;
    for (const char letter : text) {
        saved += letter == '\n' ? std::string_view{line_end_} : std::string_view{&letter, 1};
    }
    return saved;
}

TomlLines Manuscript::write_settings(const Draft& draft) const {
    TomlLines head = head_;
    // A key that the head lacks may have come from a classic `@seconds@Name@` line, which is not written
    // again.
    const auto put = [&](std::string_view key, bool changed, bool is_given, const std::string& value) {
        if (changed || !has_key(head, key)) {
            set_value(head, key, is_given ? std::optional{value} : std::nullopt);
        }
    };
    put("name", draft.name != draft_.name, !draft.name.empty(), toml_string(draft.name));
    put("seconds", draft.time_limit != draft_.time_limit,
        draft.time_limit != default_time_limit || has_key(head, "seconds"),
        std::to_string(draft.time_limit.count()));
    put("modes", draft.modes != draft_.modes, !draft.modes.empty(), toml_list(draft.modes));
    put("medals", draft.medals != draft_.medals, draft.medals.has_value(),
        toml_medals(draft.medals.value_or(Medals{})));
    return head;
}

} // namespace marble
