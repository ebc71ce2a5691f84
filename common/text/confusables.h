// Tells which names look alike, in any script, by the confusable skeleton of Unicode Technical Standard 39.
#pragma once

#include <string>
#include <string_view>

namespace marble::inline text {

/// Two names look alike if either of their skeletons is the same. One is not enough: "I" passes for "l" only
/// while it is a capital, and "Ace" passes for "ace" only once it is not.
struct NameSkeletons {
    explicit NameSkeletons(std::string_view name);

    bool looks_like(const NameSkeletons& other) const {
        return as_written == other.as_written || case_folded == other.case_folded;
    }

    std::string as_written;
    std::string case_folded;
};

} // namespace marble::inline text
