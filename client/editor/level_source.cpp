#include "client/editor/level_source.h"

#include "common/level/parse.h"
#include "common/level/write.h"
#include "common/text/encoding.h"

namespace marble::client {
namespace {

constexpr std::size_t points_per_line = 8;

/// Returns the points as a TOML array. A long one is broken into lines.
std::string list_of(const std::vector<Point>& points) {
    std::string text = "[";
    for (std::size_t number = 0; number < points.size(); ++number) {
        const char* separator = number % points_per_line == 0 ? ",\n          " : ", ";
        text += (number == 0 ? "" : separator) + toml_point(points[number]);
    }
    return text + ']';
}

TomlLines blank_item(const LevelItem& item) {
    if (item.kind != LevelItem::Kind::Object) {
        return {"", "[[line]]", "points = []"};
    }
    TomlLines lines = write_object(item.object());
    lines.insert(lines.begin(), "");
    return lines;
}

TomlLines write_item(const LevelItem& item) {
    TomlLines lines = item.source ? *item.source : blank_item(item);
    if (item.kind == LevelItem::Kind::Other) {
        return lines;
    }
    const LevelItem before = read_item(lines);
    if (item.bounce != before.bounce) {
        if (item.source) {
            set_value(lines, "bounce", toml_ratio(item.bounce));
        } else {
            lines.push_back("bounce = " + toml_ratio(item.bounce));
        }
    }
    for (const ObjectParam& param : type_of(item.params.kind).params) {
        if (item.params.*param.member != before.params.*param.member) {
            set_value(lines, param.key, toml_param(param, item.params.*param.member));
        }
    }
    if (item.points != before.points || (!item.source && item.points.size() > points_per_line)) {
        const bool is_single = item.points.size() == 1 && item.kind != LevelItem::Kind::Polyline;
        set_value(lines, is_single ? "at" : "points",
                  is_single ? toml_point(item.points.front()) : list_of(item.points));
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
        if ((at + 1) % static_cast<std::size_t>(grid.width) == 0) {
            text += "\n";
        }
    }
    return text;
}

bool reads_as(const std::string& text, const Grid& grid) {
    Diagnostics unused{""};
    const auto parts = read_level_parts(text, unused);
    return parts && parts->grid == grid;
}

} // namespace

Result<LevelSource> LevelSource::read(std::string bytes, std::string_view file_name) {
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
    for (LevelItem& item : tables->items) {
        if (parts->settings.format < 2 && item.kind == LevelItem::Kind::Object) {
            item = {.kind = LevelItem::Kind::Other, .source = item.source}; // The game ignores it too.
        }
    }
    const LevelSettings& settings = parts->settings;
    LevelSource source;
    source.line_end_ = bytes.find('\r') != std::string::npos ? "\r\n" : "\n";
    source.bytes_ = std::move(bytes);
    source.document_ = {std::move(parts->grid), std::move(tables->items), settings.name, settings.time_limit,
                        settings.modes,         settings.medals,          settings.laps, settings.theme};
    source.format_ = settings.format;
    source.above_ = std::move(parts->above);
    source.head_ = std::move(tables->head);
    return source;
}

std::string LevelSource::write(const LevelDocument& document) const {
    if (document == document_) {
        return bytes_;
    }
    std::string text = joined(above_) + rows_of(document.grid) + "---\n";
    // Under a title, some first rows would be taken for its underlining. It then becomes a comment.
    if (!above_.empty() && !reads_as(text, document.grid)) {
        text = rows_of(document.grid) + "---\n";
        for (const std::string& line : above_) {
            text += "# " + line + '\n';
        }
    }
    text += joined(write_settings(document));
    for (const LevelItem& item : document.items) {
        // What format 1 ignored must not come to life with format 2.
        const bool is_ignored =
            raises_format(document) && item.kind == LevelItem::Kind::Other && has_key(*item.source, "object");
        for (const std::string& line : write_item(item)) {
            text += (is_ignored && !line.empty() ? "# " : "") + line + '\n';
        }
    }
    std::string saved;
    for (const char letter : text) {
        saved += letter == '\n' ? std::string_view{line_end_} : std::string_view{&letter, 1};
    }
    return saved;
}

bool LevelSource::raises_format(const LevelDocument& document) const {
    return format_ < 2 && (!document.objects().empty() || document.laps > 1);
}

TomlLines LevelSource::write_settings(const LevelDocument& document) const {
    TomlLines head = head_;
    // A key that the head lacks may have come from a classic `@seconds@Name@` line, which is not written
    // again.
    const auto put = [&](std::string_view key, bool changed, bool is_given, const std::string& value) {
        if (changed || !has_key(head, key)) {
            set_value(head, key, is_given ? std::optional{value} : std::nullopt);
        }
    };
    put("name", document.name != document_.name, !document.name.empty(), toml_string(document.name));
    put("seconds", document.time_limit != document_.time_limit,
        document.time_limit != default_time_limit || has_key(head, "seconds"),
        std::to_string(document.time_limit.count()));
    put("modes", document.modes != document_.modes, !document.modes.empty(), toml_list(document.modes));
    put("medals", document.medals != document_.medals, document.medals.has_value(),
        toml_medals(document.medals.value_or(Medals{})));
    if (document.theme != document_.theme) {
        set_value(head, "theme", toml_string(name_of(document.theme)));
    }
    if (document.laps != document_.laps || (raises_format(document) && has_key(head, "laps"))) {
        set_value(head, "laps", std::to_string(document.laps));
    }
    if (raises_format(document)) {
        set_value(head, "format", "2");
    }
    return head;
}

} // namespace marble::client
