// Gets from the command line into a game: on someone's server, or on one of our own.
#pragma once

#include "common/base/result.h"
#include "common/net/faulty_path.h"
#include "common/sim/tick.h"

#include <cstddef>
#include <optional>
#include <string>
#include <vector>

namespace marble {

struct PlayOptions {
    /// HOST or HOST:PORT. Nothing to host a game here.
    std::optional<std::string> server;
    std::string name;
    std::string password;
    Conditions added;
    Ticks input_delay{};
    // These two are for a game hosted here.
    std::vector<std::string> levels;
    std::optional<std::size_t> fill_to;

    bool only_check_display = false;
};

std::optional<Error> play(const PlayOptions& options);

} // namespace marble
