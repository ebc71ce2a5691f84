#include "common/level/write.h"

#include "common/sim/object_set.h"

#include <fmt/ranges.h>

#include <algorithm>

namespace marble::inline level {
namespace {

std::string point_text(Vec point) {
    return toml_point({whole_px(point.x), whole_px(point.y)});
}

/// Formats a number with one decimal at least, and no more than it needs.
std::string decimal(std::int32_t parts, std::int32_t scale) {
    std::string decimals = std::to_string(scale + parts % scale).substr(1);
    decimals.resize(std::max<std::size_t>(decimals.find_last_not_of('0') + 1, 1));
    return fmt::format("{}.{}", parts / scale, decimals);
}

/// Segments that join up and bounce alike go back into one polyline.
std::string write_lines(const std::vector<Line>& lines) {
    std::string text;
    for (auto line = lines.begin(); line != lines.end();) {
        const Ratio bounce = line->bounce();
        Vec end = line->from();
        text += "\n[[line]]\npoints = [" + point_text(end);
        for (; line != lines.end() && line->from() == end && line->bounce() == bounce; ++line) {
            end = line->to();
            text += ", " + point_text(end);
        }
        text += "]\nbounce = " + toml_ratio(bounce) + '\n';
    }
    return text;
}

} // namespace

std::string write_grid(const Map& map) {
    std::string text;
    for (int y = 0; y < map.height(); ++y) {
        for (int x = 0; x < map.width(); ++x) {
            text += symbol(map.tile({x, y}));
        }
        text += '\n';
    }
    return text;
}

std::string write_level(const Level& level) {
    std::string text =
        fmt::format("{}---\nformat = {}\nname = {}\nseconds = {}\n", write_grid(level.map),
                    level.map.has_objects() ? 2 : 1, toml_string(level.name), level.time_limit.count());
    if (!level.modes.empty()) {
        text += "modes = " + toml_list(level.modes) + '\n';
    }
    if (level.medals) {
        text += "medals = " + toml_medals(*level.medals) + '\n';
    }
    if (level.theme != Theme::Space) {
        text += "theme = " + toml_string(name_of(level.theme)) + '\n';
    }
    if (level.laps > 1) {
        text += fmt::format("laps = {}\n", level.laps);
    }
    text += write_lines(level.map.lines());
    for (const Object& object : level.map.objects().all()) {
        text += fmt::format("\n{}\n", fmt::join(write_object(object), "\n"));
    }
    for (const Sign& sign : level.signs) {
        text += fmt::format("\n[[sign]]\nat = {}\ntext = {}\n", toml_point(sign.at), toml_string(sign.text));
    }
    return text;
}

std::vector<std::string> write_object(const Object& object) {
    const ObjectType& type = type_of(object.kind);
    std::vector<std::string> points;
    std::ranges::transform(object.points, std::back_inserter(points), toml_point);
    std::vector<std::string> lines{"[[object]]", "kind = " + toml_string(type.name),
                                   type.most_points == 1
                                       ? "at = " + points.front()
                                       : fmt::format("points = [{}]", fmt::join(points, ", "))};
    for (const ObjectParam& param : type.params) {
        if (object.*param.member != param.usual) {
            lines.push_back(fmt::format("{} = {}", param.key, toml_param(param, object.*param.member)));
        }
    }
    return lines;
}

std::string toml_string(std::string_view text) {
    std::string quoted = "\"";
    for (const char character : text) {
        if (character == '"' || character == '\\') {
            quoted += '\\';
        }
        quoted += character;
    }
    return quoted + '"';
}

std::string toml_list(const std::vector<std::string>& texts) {
    std::vector<std::string> quoted;
    std::ranges::transform(texts, std::back_inserter(quoted), toml_string);
    return fmt::format("[{}]", fmt::join(quoted, ", "));
}

std::string toml_point(Point point) {
    return fmt::format("[{}, {}]", point.x, point.y);
}

std::string toml_ratio(Ratio ratio) {
    return decimal(ratio.parts, fixed_scale);
}

std::string toml_param(const ObjectParam& param, int value) {
    switch (param.type) {
    case ObjectParam::Type::Seconds:
        return decimal(value, 100);
    case ObjectParam::Type::Flag:
        return value != 0 ? "true" : "false";
    case ObjectParam::Type::Ground:
        return toml_string(ground_names()[static_cast<std::size_t>(value)]);
    default:
        return std::to_string(value);
    }
}

std::string toml_medals(const Medals& medals) {
    return fmt::format("[{}, {}, {}]", decimal(medals[0].count(), 100), decimal(medals[1].count(), 100),
                       decimal(medals[2].count(), 100));
}

} // namespace marble::inline level
