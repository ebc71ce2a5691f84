// Finds a draft's problems on another thread, since on a large map that takes seconds.
#pragma once

#include "common/review/review.h"

#include <cstdint>
#include <functional>
#include <future>
#include <string>
#include <vector>

namespace marble {

/// Why it is no level, or else the parser's warnings and those of `review`. Not all of them have a place.
std::vector<Problem> inspect(const std::string& text);

class Inspector {
public:
    /// Once per frame. `text` is asked for only when a look begins.
    void update(std::uint64_t revision, const std::function<std::string()>& text);

    /// Of the last look that has ended.
    const std::vector<Problem>& problems() const { return problems_; }

private:
    std::uint64_t revision_ = 0;
    std::future<std::vector<Problem>> look_;
    std::vector<Problem> problems_;
};

} // namespace marble
