#include "tests/support/xvfb_desktop.h"

#include <gtest/gtest.h>

#include <stdexcept>

namespace marble::test {

namespace {

std::vector<std::string> xvfb_command(std::vector<std::string> flags) {
    flags.insert(flags.begin(),
                 {"Xvfb", "-displayfd", "1", "-screen", "0", "640x480x24", "-nolisten", "tcp", "-noreset"});
    return flags;
}

} // namespace

Desktop::Desktop(const std::vector<std::string>& flags) : xvfb_(xvfb_command(flags)) {
    if (!eventually([&] { return xvfb_.out().ends_with('\n'); })) {
        throw std::runtime_error{"Xvfb did not start: " + xvfb_.err()};
    }
    // Graphics drivers leak on purpose, which is not ours to report.
    environment = {"DISPLAY=:" + std::to_string(std::stoi(xvfb_.out())), "ASAN_OPTIONS=detect_leaks=0",
                   "ALSOFT_DRIVERS=null"};
}

void Desktop::xdotool(std::vector<std::string> arguments) const {
    arguments.insert(arguments.begin(), "xdotool");
    run(arguments);
}

std::string Desktop::run(const std::vector<std::string>& command) const {
    Process process{command, environment};
    EXPECT_EQ(process.wait(), 0) << process.err();
    return process.out();
}

void Desktop::focus_game() const {
    xdotool({"search", "--sync", "--onlyvisible", "--name", "Marble Arena", "windowfocus", "--sync"});
}

void Desktop::press(const std::vector<std::string>& keys) const {
    for (const std::string& key : keys) {
        xdotool({"key", key});
    }
}

} // namespace marble::test
