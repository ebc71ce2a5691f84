// Gets the level of a round that has been announced: from the cache if it is there, or else from the server.
#pragma once

#include "client/core/config.h"
#include "common/base/result.h"
#include "common/net/messages.h"

#include <optional>
#include <string>

namespace marble {

class LevelLoader {
public:
    /// The mode must be one that `find_mode` knows.
    LevelLoader(RoundStart start, const LevelCache& cache);

    /// The server sends a file only when asked, and before it announces another round.
    std::optional<Error> receive(const LevelFile& file, const LevelCache& cache);

    const RoundStart& start() const { return start_; }
    /// Null while the level is wanted.
    const Setup* setup() const { return setup_ ? &*setup_ : nullptr; }

private:
    std::optional<Error> try_text(const std::string& text);

    RoundStart start_;
    std::optional<Setup> setup_;
};

} // namespace marble
