#include "client/editor/toml_lines.h"

#include "common/level/toml_reader.h"
#include "common/text/encoding.h"
#include "common/text/toml_text.h"

#include <toml++/toml.h>

#include <algorithm>
#include <cmath>
#include <functional>
#include <set>
#include <sstream>

namespace marble::client {
namespace {

/// Numbers of lines, the last first.
using Headers = std::set<std::size_t, std::greater<>>;

constexpr std::array item_keys{"line", "sign", "object"};

bool is_comment(std::string_view line) {
    return trim(line).starts_with('#');
}

/// Parses as the level's reader does, so that both accept the same files.
toml::table parse(const TomlLines& lines) {
    return toml::parse(tidy_toml(std::vector<std::string_view>{lines.begin(), lines.end()}));
}

/// Returns the table of a polyline, a sign or an object, and null for anything else.
const toml::table* item_table(const toml::table& root) {
    for (const char* key : item_keys) {
        if (const toml::array* list = root[key].as_array(); list != nullptr && root.size() == 1 &&
                                                            list->is_array_of_tables() &&
                                                            !list->front().as_table()->is_inline()) {
            return list->front().as_table();
        }
    }
    return nullptr;
}

/// Returns the byte offset of a column, which toml++ counts in characters, from 1.
std::size_t offset_of(std::string_view line, toml::source_index column) {
    std::size_t offset = 0;
    for (; column > 1 && offset < line.size(); --column) {
        offset += first_character(line.substr(offset)).value_or(Character{0, 1}).size;
    }
    return offset;
}

/// Finds the lines on which a table begins, but not one that belongs to an item.
void find_headers(const toml::node& node, const TomlLines& lines, bool descends, Headers& headers) {
    if (const toml::array* list = node.as_array()) {
        for (const toml::node& item : *list) {
            find_headers(item, lines, descends, headers);
        }
    } else if (const toml::table* table = node.as_table(); table != nullptr && !table->is_inline()) {
        if (const std::size_t line = table->source().begin.line - 1;
            line < lines.size() && trim(lines[line]).starts_with('[')) {
            headers.insert(line);
        }
        for (const auto& [key, inner] : *table) {
            if (descends) {
                find_headers(inner, lines, descends, headers);
            }
        }
    }
}

Point point_in(const toml::node& node) {
    const auto at = [&](std::size_t part) {
        return static_cast<int>((*node.as_array())[part].value_or(0.0));
    };
    return {at(0), at(1)};
}

/// `line = [{...}]` is written out as tables, like any other.
void unfold_inline(TomlLines& lines, const toml::table& root, const std::string& key) {
    const toml::array* list = root[key].as_array();
    if (list == nullptr ||
        (!list->empty() && !(list->is_array_of_tables() && list->front().as_table()->is_inline()))) {
        return;
    }
    set_value(lines, key, std::nullopt);
    for (const toml::node& item : *list) {
        toml::table table = *item.as_table();
        table.is_inline(false);
        const toml::table whole{{key, toml::array{table}}};
        std::ostringstream text;
        text << "\n" << toml::toml_formatter{whole, toml::format_flags::allow_unicode_strings};
        const std::string written = text.str();
        std::ranges::transform(split_lines(written), std::back_inserter(lines),
                               [](std::string_view line) { return std::string{line}; });
    }
}

} // namespace

LevelItem read_item(TomlLines lines) {
    const toml::table root = parse(lines);
    const toml::table* table = item_table(root);
    LevelItem item{LevelItem::Kind::Other};
    if (table != nullptr && root.contains("sign")) {
        item = {LevelItem::Kind::Sign, {point_in(*table->get("at"))}};
    } else if (table != nullptr && root.contains("object")) {
        // A file of format 1 may have anything under this key.
        const Grid largest{max_map_side, max_map_side, {}};
        Diagnostics unused{""};
        if (const auto read = read_object_table(*table, {1, largest, unused, {}})) {
            item = LevelItem::of(*read);
        }
    } else if (table != nullptr) {
        item.kind = LevelItem::Kind::Polyline;
        for (const toml::node& point : *(*table)["points"].as_array()) {
            item.points.push_back(point_in(point));
        }
        if (const auto bounce = (*table)["bounce"].value<double>()) {
            item.bounce = {static_cast<std::int32_t>(std::lround(*bounce * fixed_scale))};
        }
    }
    item.source = std::make_shared<const TomlLines>(std::move(lines));
    return item;
}

Result<Tables> split_tables(TomlLines lines) try {
    for (const char* key : item_keys) {
        unfold_inline(lines, parse(lines), key);
    }
    Headers headers;
    for (const auto& [key, node] : parse(lines)) {
        find_headers(node, lines, std::ranges::count(item_keys, key.str()) == 0, headers);
    }
    // From the last to the first. Each takes the comments right above it, and the blank lines above those.
    Tables tables;
    for (const std::size_t header : headers) {
        auto first = lines.begin() + static_cast<std::ptrdiff_t>(header);
        while (first != lines.begin() && is_comment(first[-1])) {
            --first;
        }
        while (first != lines.begin() && trim(first[-1]).empty()) {
            --first;
        }
        // Remarks that stand apart below it must not go when it does.
        const auto is_remark = [](const std::string& line) { return is_comment(line) || trim(line).empty(); };
        const auto apart = std::find_if(std::find_if_not(lines.rbegin(), lines.rend(), is_remark).base(),
                                        lines.end(), std::not_fn(is_comment));
        if (apart != lines.end()) {
            tables.items.push_back(read_item({apart, lines.end()}));
        }
        tables.items.push_back(read_item({first, apart}));
        lines.erase(first, lines.end());
    }
    std::ranges::reverse(tables.items);
    tables.head = std::move(lines);
    return tables;
} catch (const toml::parse_error& error) {
    return Error{"the editor cannot take the settings apart: " + std::string{error.description()}};
}

void set_value(TomlLines& lines, std::string_view key, const std::optional<std::string>& value) {
    const toml::table root = parse(lines);
    const toml::table* item = item_table(root);
    const toml::node* node = (item != nullptr ? *item : root).get(key);
    if (node == nullptr) {
        const auto place = item != nullptr
                               ? lines.begin() + item->source().begin.line
                               : std::find_if(lines.rbegin(), lines.rend(), [](const std::string& line) {
                                     return !trim(line).empty();
                                 }).base();
        lines.insert(place, value ? 1 : 0, std::string{key} + " = " + value.value_or(""));
        return;
    }
    const toml::source_region& region = node->source();
    const auto first = lines.begin() + (region.begin.line - 1);
    const auto last = lines.begin() + (region.end.line - 1);
    TomlLines replacement;
    for (auto line = first; line != last && node->is_array(); ++line) {
        if (const std::size_t mark = line->find('#'); mark != std::string::npos) {
            replacement.push_back(line->substr(mark));
        }
    }
    const std::string after = last->substr(offset_of(*last, region.end.column));
    if (value || !trim(after).empty()) {
        replacement.push_back(value
                                  ? first->substr(0, offset_of(*first, region.begin.column)) + *value + after
                                  : std::string{trim(after)});
    }
    lines.insert(lines.erase(first, last + 1), replacement.begin(), replacement.end());
}

bool has_key(const TomlLines& lines, std::string_view key) {
    return parse(lines).contains(key);
}

} // namespace marble::client
