// The server's standard input and output, whatever they are: a terminal, a pipe, a file, or closed.
#pragma once

#include <functional>
#include <future>
#include <memory>
#include <string>

namespace marble::server {

class TerminalReader {
public:
    /// Returns what is to be printed. If that is not ready yet, the next line is read meanwhile.
    using OnLine = std::function<std::future<std::string>(const std::string& line)>;

    /// `on_line` is called on a thread of its own, until the input ends or proves not to be lines of text.
    explicit TerminalReader(OnLine on_line);
    /// Waits for a line that is being handled, and for no other.
    ~TerminalReader();

    struct Shared;

private:
    std::shared_ptr<Shared> shared_;
};

} // namespace marble::server
