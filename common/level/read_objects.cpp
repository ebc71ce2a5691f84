// Reads the `[[object]]` tables of a level, by the table of the kinds.
#include "common/level/object_types.h"
#include "common/level/toml_reader.h"
#include "common/level/write.h"
#include "common/text/names.h"
#include "common/text/spelling.h"

#include <fmt/ranges.h>

#include <algorithm>
#include <cmath>

namespace marble::inline level {
namespace {

Result<const ObjectType*> read_kind(const toml::table& table, const TomlReader& reader) {
    const toml::node* node = table.get("kind");
    const std::string_view written = table["kind"].value_or(std::string_view{});
    std::vector<std::string_view> names;
    for (const ObjectType& type : object_types()) {
        if (type.name == name_key(written)) {
            return &type;
        }
        names.push_back(type.name);
    }
    return reader.wrong(node != nullptr ? *node : table,
                        written.empty()
                            ? fmt::format("an object needs a kind, such as kind = \"spinner\" (all: {})",
                                          fmt::join(names, ", "))
                            : fmt::format("unknown kind of object {}; the nearest is \"{}\" (all: {})",
                                          excerpt(written), nearest_word(written, names),
                                          fmt::join(names, ", ")));
}

Result<std::vector<Point>> read_points(const toml::table& table, const ObjectType& type,
                                       const TomlReader& reader) {
    const toml::node* node = table.get(type.points_key());
    if (type.most_points == 1) {
        const Result<Point> point =
            node != nullptr ? reader.read_point(*node)
                            : reader.wrong(table, fmt::format("a {} needs {}, such as at = [96, 32]",
                                                              type.name, type.points_meaning));
        return point ? Result{std::vector{*point}} : point.error();
    }
    const toml::array* list = node != nullptr ? node->as_array() : nullptr;
    if (list == nullptr || list->size() < type.least_points || list->size() > type.most_points) {
        const std::string count = type.least_points == type.most_points
                                      ? std::to_string(type.least_points)
                                      : fmt::format("{} to {}", type.least_points, type.most_points);
        return reader.wrong(node != nullptr ? *node : table,
                            fmt::format("a {} needs {} points, as in points = [[32, 32], [96, 64]]: {}",
                                        type.name, count, type.points_meaning));
    }
    std::vector<Point> points;
    for (const toml::node& item : *list) {
        const Result<Point> point = reader.read_point(item);
        if (!point) {
            return point.error();
        }
        points.push_back(*point);
    }
    return points;
}

/// Returns nothing if the node has the wrong type.
std::optional<std::int64_t> value_of(const toml::node& node, ObjectParam::Type type) {
    switch (type) {
    case ObjectParam::Type::Number:
        return whole_number(node);
    case ObjectParam::Type::Seconds:
        if (const auto seconds = number(node); seconds && std::abs(*seconds) < 1e6) {
            return std::llround(*seconds * 100);
        }
        return std::nullopt;
    case ObjectParam::Type::Flag:
        return node.is_boolean() ? std::optional<std::int64_t>{node.value_or(false) ? 1 : 0} : std::nullopt;
    case ObjectParam::Type::Ground:
        break;
    }
    return std::ranges::find(ground_names(), name_key(node.value_or(std::string_view{}))) -
           ground_names().begin();
}

std::string describe_range(const ObjectParam& param) {
    switch (param.type) {
    case ObjectParam::Type::Flag:
        return "true or false";
    case ObjectParam::Type::Ground:
        return fmt::format("one of \"{}\"", fmt::join(ground_names(), "\", \""));
    default:
        return fmt::format("a {}number from {} to {}",
                           param.type == ObjectParam::Type::Number ? "whole " : "",
                           toml_param(param, param.low), toml_param(param, param.high));
    }
}

} // namespace

Result<Object> read_object_table(const toml::table& table, const TomlReader& reader) {
    const Result<const ObjectType*> kind = read_kind(table, reader);
    if (!kind) {
        return kind.error();
    }
    const ObjectType& type = **kind;
    Result<std::vector<Point>> points = read_points(table, type, reader);
    if (!points) {
        return points.error();
    }
    Object object = make_object(type.kind, std::move(*points));
    std::vector<std::string_view> keys{"kind", type.points_key()};
    for (const ObjectParam& param : type.params) {
        keys.push_back(param.key);
        const toml::node* node = table.get(param.key);
        if (node == nullptr) {
            continue;
        }
        const auto value = value_of(*node, param.type);
        if (!value || *value < param.low || *value > param.high) {
            return reader.wrong(
                *node, fmt::format("a {}'s {} must be {}", type.name, param.key, describe_range(param)));
        }
        object.*param.member = static_cast<int>(*value);
    }
    reader.warn_of_unknown_keys(table, keys);
    if (const auto fault = find_fault(object)) {
        return reader.wrong(table, *fault);
    }
    return object;
}

Result<std::vector<Object>> read_object_tables(const toml::array& tables, const TomlReader& reader) {
    std::vector<Object> objects;
    for (const toml::node& item : tables) {
        Result<Object> object = read_object_table(*item.as_table(), reader);
        if (!object) {
            return object.error();
        }
        objects.push_back(std::move(*object));
        if (const auto excess = exceeded_object_limit(objects, reader.grid.width, reader.grid.height)) {
            return reader.wrong(item, *excess);
        }
    }
    return objects;
}

} // namespace marble::inline level
