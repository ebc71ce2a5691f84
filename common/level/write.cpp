#include "common/level/write.h"

#include <fmt/core.h>

namespace marble {
namespace {

/// Names and signs hold no control characters, so these two are all that TOML needs escaped.
std::string toml_string(std::string_view name) {
    std::string text = "\"";
    for (const char character : name) {
        if (character == '"' || character == '\\') {
            text += '\\';
        }
        text += character;
    }
    return text + '"';
}

std::string point_text(Vec point) {
    return fmt::format("[{}, {}]", whole_px(point.x), whole_px(point.y));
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
        text += fmt::format("]\nbounce = {}.{:04}\n", bounce.parts / fixed_scale, bounce.parts % fixed_scale);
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
    std::string modes;
    for (const std::string& mode : level.modes) {
        modes += (modes.empty() ? "" : ", ") + toml_string(mode);
    }
    std::string signs;
    for (const auto& [at, text] : level.signs) {
        signs += fmt::format("\n[[sign]]\nat = [{}, {}]\ntext = {}\n", at.x, at.y, toml_string(text));
    }
    return fmt::format("{}---\nformat = {}\nname = {}\nseconds = {}\n{}{}{}", write_grid(level.map),
                       level_format, toml_string(level.name), level.time_limit.count(),
                       modes.empty() ? "" : "modes = [" + modes + "]\n", write_lines(level.map.lines()),
                       signs);
}

} // namespace marble
