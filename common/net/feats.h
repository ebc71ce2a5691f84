// Puts what someone has achieved into words, the same in the game, its chat and the status page.
#pragma once

#include "common/net/social.h"

#include <string>

namespace marble {

/// Such as "12.30 s".
std::string exact_seconds(Ticks time);

/// Their best time, or "3 wins in 7".
std::string feat_of(const Leader& leader);

} // namespace marble
