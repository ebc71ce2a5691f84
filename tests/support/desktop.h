// A screen of its own for the real game's window.
#pragma once

#include "tests/support/process.h"

#include <string>
#include <vector>

namespace marble {

class Desktop {
public:
    Desktop();

    void xdotool(std::vector<std::string> arguments) const;
    /// Waits for the game's window, and gives it the keyboard.
    void focus_game() const;
    void press(const std::vector<std::string>& keys) const;

    std::vector<std::string> environment;

private:
    Process xvfb_{{"Xvfb", "-displayfd", "1", "-screen", "0", "640x480x24", "-nolisten", "tcp", "-noreset"}};
};

} // namespace marble
