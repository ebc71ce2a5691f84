// Finds out whether a window can be opened. SFML aborts the process where it cannot, so ask first.
#pragma once

#include "common/base/result.h"

#include <optional>

namespace marble {

std::optional<Error> check_display();

} // namespace marble
