#include "client/draft/inspector.h"

#include "common/level/parse.h"

#include <thread>
#include <utility>

namespace marble {
namespace {

/// Without the file, line and column.
Problem from_parser(const std::string& message) {
    return {message.substr(message.find(": ") + 2), {}};
}

} // namespace

std::vector<Problem> inspect(const std::string& text) {
    const auto parsed = parse_level(text, "draft");
    if (!parsed) {
        return {from_parser(parsed.error().message)};
    }
    std::vector<Problem> problems = review(*parsed->level);
    for (const std::string& warning : parsed->warnings) {
        problems.push_back(from_parser(warning));
    }
    return problems;
}

void Inspector::update(std::uint64_t revision, const std::function<std::string()>& text) {
    if (look_.valid() && look_.wait_for(std::chrono::seconds{0}) == std::future_status::ready) {
        problems_ = look_.get();
    }
    if (!look_.valid() && std::exchange(revision_, revision) != revision) {
        // Nobody waits for the thread, so leaving the editor never does.
        std::packaged_task task{inspect};
        look_ = task.get_future();
        std::thread{std::move(task), text()}.detach();
    }
}

} // namespace marble
