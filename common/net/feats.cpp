#include "common/net/feats.h"

#include <fmt/core.h>

namespace marble {

std::string exact_seconds(Ticks time) {
    return fmt::format("{}.{:02} s", time.count() / 100, time.count() % 100);
}

std::string feat_of(const Leader& leader) {
    return leader.best_time
               ? exact_seconds(*leader.best_time)
               : fmt::format("{} {} in {}", leader.wins, leader.wins == 1 ? "win" : "wins", leader.rounds);
}

} // namespace marble
