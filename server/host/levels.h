// Loads the levels that a server is asked to play.
#pragma once

#include "common/base/result.h"
#include "server/core/rotation.h"

#include <functional>
#include <string>
#include <vector>

namespace marble {

/// With no `names_or_files`, all the bundled levels. With an empty `mode`, every mode that fits.
Result<Rotation> load_rotation(const std::vector<std::string>& names_or_files, const std::string& mode,
                               const Tuning& tuning, const std::function<void(const std::string&)>& warn);

} // namespace marble
