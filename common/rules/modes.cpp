#include "common/rules/modes.h"

#include <algorithm>
#include <array>

namespace marble {

// Each is defined in the file of its name.
Mode race_mode();

std::span<const Mode> all_modes() {
    static const std::array modes{race_mode()};
    return modes;
}

const Mode* find_mode(std::string_view name) {
    const auto modes = all_modes();
    const auto found =
        std::find_if(modes.begin(), modes.end(), [&](const Mode& mode) { return mode.name == name; });
    return found == modes.end() ? nullptr : &*found;
}

} // namespace marble
