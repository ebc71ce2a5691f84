// A screen of its own for the real game's window.
#pragma once

#include "tests/support/process.h"

#include <string>
#include <vector>

namespace marble::test {

class Desktop {
public:
    /// `flags` are for Xvfb.
    explicit Desktop(const std::vector<std::string>& flags = {});

    /// Runs a program on this screen, which must succeed, and returns what it printed.
    std::string run(const std::vector<std::string>& command) const;
    void xdotool(std::vector<std::string> arguments) const;
    /// Waits for the game's window, and gives it the keyboard.
    void focus_game() const;
    void press(const std::vector<std::string>& keys) const;

    std::vector<std::string> environment;

private:
    Process xvfb_;
};

} // namespace marble::test
