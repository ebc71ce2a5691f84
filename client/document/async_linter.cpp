#include "client/document/async_linter.h"

#include "common/level/parse.h"

#include <thread>
#include <utility>

namespace marble::client {
namespace {

/// Returns the parser's message without its file, line and column.
Problem from_parser(const std::string& message) {
    return {message.substr(message.find(": ") + 2), {}};
}

} // namespace

std::vector<Problem> lint_text(const std::string& text) {
    const auto parsed = parse_level(text, "draft");
    if (!parsed) {
        return {from_parser(parsed.error().message)};
    }
    std::vector<Problem> problems = lint_level(*parsed->level);
    for (const std::string& warning : parsed->warnings) {
        problems.push_back(from_parser(warning));
    }
    return problems;
}

void AsyncLinter::update(std::uint64_t revision, const std::function<std::string()>& text) {
    if (task_.valid() && task_.wait_for(std::chrono::seconds{0}) == std::future_status::ready) {
        problems_ = task_.get();
    }
    if (!task_.valid() && revision_ != revision) {
        revision_ = revision;
        // Nobody waits for the thread, so leaving the editor never does.
        std::packaged_task task{lint_text};
        task_ = task.get_future();
        std::thread{std::move(task), text()}.detach();
    }
}

} // namespace marble::client
