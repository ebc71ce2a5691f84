// What every program needs of the system when it starts, and when it fails.
#pragma once

#include <string>

namespace marble::inline os {

/// Sets up the standard streams and the timers. It must be called first.
void prepare_program();

/// Shows why the program is about to end: on standard error, or in a dialog if nobody can see that.
void show_failure(const std::string& message);

} // namespace marble::inline os
