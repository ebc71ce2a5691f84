// Runs real programs from a test.
#pragma once

#include "tests/support/temp_folder.h"

#include <sys/types.h>

#include <chrono>
#include <filesystem>
#include <functional>
#include <optional>
#include <string>
#include <vector>

namespace marble::test {

/// Polls the condition, and returns false if it has not come true within a time that only a broken program
/// needs.
[[nodiscard]] bool eventually(const std::function<bool()>& condition);

/// Returns the path of one of our own programs: in the folder that MARBLE_TEST_BIN names if it is there, or
/// else in this build.
std::string program(const std::string& name);

/// Returns a TCP port on loopback that was free a moment ago.
std::uint16_t free_tcp_port();

/// A file that is removed when the test ends.
class TempFile {
public:
    explicit TempFile(const std::string& content = "");
    TempFile(const TempFile&) = delete;
    TempFile& operator=(const TempFile&) = delete;
    ~TempFile();

    const std::string& path() const { return path_; }
    std::string read() const;

private:
    std::string path_;
};

/// A process is ended, if it still runs, when the test ends or dies.
class Process {
public:
    /// `environment` has NAME=VALUE entries. DISPLAY, MARBLE_* and those of systemd and Agones are not
    /// inherited, and the XDG folders are empty ones unless given.
    explicit Process(std::vector<std::string> command, const std::vector<std::string>& environment = {});
    ~Process();

    pid_t pid() const { return pid_; }
    void signal(int number) const;
    /// Returns the exit status, 128 plus the signal if one killed the process, or -1 if it does not end.
    int wait();

    std::string out() const { return out_.read(); }
    std::string err() const { return err_.read(); }

private:
    TempFolder home_;
    TempFile out_;
    TempFile err_;
    pid_t pid_;
    std::optional<int> status_;
};

} // namespace marble::test
