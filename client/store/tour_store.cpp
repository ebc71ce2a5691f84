#include "client/store/tour_store.h"

#include "common/os/files.h"
#include "common/os/folders.h"
#include "common/text/encoding.h"
#include "common/text/names.h"
#include "common/text/toml_text.h"

#include <fmt/core.h>

#include <sstream>

namespace marble::client {
namespace {

void read_medal_table(const toml::table& table, ParsedTour& parsed) {
    for (const auto& [level, node] : table) {
        const auto medal = std::ranges::find(medal_names, name_key(node.value_or(std::string{})));
        if (medal == medal_names.end()) {
            parsed.fault = parsed.fault.value_or(fmt::format(
                R"(line {}: a medal must be "gold", "silver" or "bronze")", node.source().begin.line));
            continue;
        }
        // Stages that only another version has are kept as they are.
        const std::string key = name_key(level.str());
        const auto stage =
            std::ranges::find(tour_stages(), key, [](const TourStage& one) { return name_key(one.level); });
        parsed.progress.award(stage != tour_stages().end() ? stage->level : level.str(),
                              static_cast<std::size_t>(medal - medal_names.begin()));
    }
}

/// Quotes every name, since a bare key is read in lower case.
std::string tour_text(const TourProgress& progress) {
    std::ostringstream text;
    text << "format = " << tour_format << "\n\n[medals]\n";
    for (const auto& [name, medal] : progress.medals) {
        const toml::value<std::string> key{name};
        text << toml::toml_formatter{key, toml::format_flags::allow_unicode_strings} << " = \""
             << medal_names[medal] << "\"\n";
    }
    return text.str();
}

} // namespace

ParsedTour parse_tour(std::string_view bytes) {
    constexpr int most_lines_skipped = 8;
    const Result<std::string> text =
        bytes.size() <= max_tour_bytes ? to_utf8(bytes) : Error{"it is larger than the limit of 16 KiB"};
    if (!text) {
        return {.fault = text.error().message};
    }
    ParsedTour parsed;
    std::vector<std::string_view> lines = split_lines(*text);
    for (int skipped = 0; skipped <= most_lines_skipped; ++skipped) {
        const auto result = parse_toml(lines);
        if (const auto* error = std::get_if<TomlError>(&result)) {
            parsed.fault = parsed.fault.value_or(fmt::format("line {}: {}", error->at.line, error->advice));
            lines[error->at.line - 1] = {};
            continue;
        }
        toml::table table = std::get<toml::table>(result);
        parsed.is_newer = table["format"].value_or(tour_format) > tour_format;
        if (const toml::table* medals = table["medals"].as_table()) {
            read_medal_table(*medals, parsed);
        } else if (table.erase("format"); !table.empty()) {
            parsed.fault = parsed.fault.value_or("it has no [medals]");
            read_medal_table(table, parsed);
        }
        break;
    }
    return parsed;
}

std::optional<std::filesystem::path> user_tour_file() {
    const auto folder = user_data_folder();
    return folder ? std::optional{*folder / "tour.toml"} : std::nullopt;
}

ParsedTour load_tour(const std::optional<std::filesystem::path>& file) {
    if (!file || !file_id(*file)) {
        return {};
    }
    const auto bytes = read_file(*file, max_tour_bytes);
    return bytes ? parse_tour(*bytes) : ParsedTour{.fault = bytes.error().message};
}

std::optional<Error> save_medal(std::string_view level, std::size_t medal,
                                const std::optional<std::filesystem::path>& file) {
    if (!file) {
        return Error{"there is no home folder"};
    }
    const FileLock lock = lock_for_update(*file);
    ParsedTour stored = load_tour(file);
    if (stored.is_newer) {
        return Error{"the Tour's file is from a newer version of the game, and is left as it is"};
    }
    if (const auto copy = stored.fault ? keep_copy(*file, ".damaged") : Result{*file}; !copy) {
        return copy.error();
    }
    stored.progress.award(level, medal);
    const std::string text = tour_text(stored.progress);
    if (text.size() > max_tour_bytes) {
        return Error{"the Tour's file would be larger than the limit of 16 KiB, and is left as it is"};
    }
    return write_file(*file, text);
}

} // namespace marble::client
