// Lints the level in the editor on another thread, since on a large map that takes seconds.
#pragma once

#include "common/lint/lint.h"

#include <cstdint>
#include <functional>
#include <future>
#include <string>
#include <vector>

namespace marble::client {

/// Returns why `text` is no level, or else the parser's warnings and those of `lint_level`. Not all of them
/// have a place.
std::vector<Problem> lint_text(const std::string& text);

class AsyncLinter {
public:
    /// Starts a lint if the revision is new and none is running. `text` is called only then.
    void update(std::uint64_t revision, const std::function<std::string()>& text);

    /// Returns the problems that the last finished lint found.
    const std::vector<Problem>& problems() const { return problems_; }

private:
    std::uint64_t revision_ = 0;
    std::future<std::vector<Problem>> task_;
    std::vector<Problem> problems_;
};

} // namespace marble::client
