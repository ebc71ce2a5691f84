// Formats the errors and warnings about one level file the way compilers do, so that editors can jump to
// them.
#pragma once

#include "common/base/result.h"

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

namespace marble::inline level {

/// Lines and columns count from 1. Zero means that the message is about the whole line, or the whole file.
struct Place {
    std::size_t line = 0;
    std::size_t column = 0;
};

class Diagnostics {
public:
    explicit Diagnostics(std::string_view file_name) : file_name_(file_name) {}

    Error error(Place place, std::string_view cause) const;
    void warn(Place place, std::string_view cause);

    const std::vector<std::string>& warnings() const { return warnings_; }

private:
    std::string file_name_;
    std::vector<std::string> warnings_;
};

/// Returns the start of `text` in quotes, short enough for a message.
std::string excerpt(std::string_view text);

} // namespace marble::inline level
