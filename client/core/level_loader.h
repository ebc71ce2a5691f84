// Gets the level of a round that has been announced: from the cache if it is there, or else from the server.
#pragma once

#include "client/core/config.h"
#include "common/base/result.h"
#include "common/net/messages.h"

#include <optional>
#include <string>

namespace marble::client {

class LevelLoader {
public:
    /// Looks the level up in the cache. The mode must be one that `find_mode_or_lobby` knows.
    LevelLoader(RoundStart start, const LevelCache& cache);

    /// Checks and caches a downloaded level. The server sends one only when asked, and before it announces
    /// another round.
    std::optional<Error> receive(const LevelFile& file, const LevelCache& cache);

    const RoundStart& start() const { return start_; }
    /// Returns null until the level is here.
    const Setup* setup() const { return setup_ ? &*setup_ : nullptr; }

private:
    std::optional<Error> try_text(const std::string& text);

    RoundStart start_;
    std::optional<Setup> setup_;
};

} // namespace marble::client
