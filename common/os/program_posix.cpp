#include "common/os/program.h"

#include <cstdio>

namespace marble::inline os {

/// The streams and the timers need nothing here.
void prepare_program() {}

void show_failure(const std::string& message) {
    static_cast<void>(std::fputs((message + '\n').c_str(), stderr));
}

} // namespace marble::inline os
