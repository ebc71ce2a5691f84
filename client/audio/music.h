// The music, made by code: one loop for the menu, and one for each theme.
#pragma once

#include "client/audio/synth.h"
#include "common/level/theme.h"

#include <optional>

namespace marble::client {

/// Renders a loop bar by bar, so that a browser can do it between frames.
class MusicRenderer {
public:
    /// With no theme, it is the menu's music.
    explicit MusicRenderer(std::optional<Theme> theme);

    /// Renders one more bar, and returns the whole loop after the last.
    std::optional<Samples> step();

private:
    std::optional<Theme> theme_;
    int bar_ = 0;
    std::vector<float> mix_;
};

} // namespace marble::client
