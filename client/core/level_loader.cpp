#include "client/core/level_loader.h"

#include "common/level/parse.h"
#include "common/rules/lobby.h"
#include "common/text/names.h"

namespace marble::client {

LevelLoader::LevelLoader(RoundStart start, const LevelCache& cache) : start_(std::move(start)) {
    start_.level_name = sanitize_text(start_.level_name, max_level_name);
    for (Sign& sign : start_.signs) {
        sign.text = sanitize_text(sign.text, max_sign_text);
    }
    if (const auto text = cache.find(start_.level_hash)) {
        try_text(*text); // A damaged copy is as good as none.
    }
}

std::optional<Error> LevelLoader::receive(const LevelFile& file, const LevelCache& cache) {
    if (setup_) {
        return std::nullopt;
    }
    auto error = try_text(file.text);
    if (!error) {
        cache.keep(start_.level_hash, file.text);
    }
    return error;
}

std::optional<Error> LevelLoader::try_text(const std::string& text) {
    const auto parsed = parse_level(text, "level");
    if (!parsed) {
        return parsed.error();
    }
    if (level_hash(*parsed->level) != to_hex(start_.level_hash)) {
        return Error{"it is not the one that was announced"};
    }
    if (start_.mode != lobby_mode().name && !has_tiles_for(parsed->level->map, start_.mode)) {
        return Error{"it lacks the tiles that its mode needs"};
    }
    // The hash leaves the name, the signs and the theme out, so a cached copy may have others.
    auto level = std::make_shared<Level>(*parsed->level);
    level->name = start_.level_name;
    level->signs = start_.signs;
    level->theme = start_.theme;
    setup_.emplace(std::move(level), *find_mode_or_lobby(start_.mode), start_.tuning, start_.capacity,
                   start_.rules);
    return std::nullopt;
}

} // namespace marble::client
