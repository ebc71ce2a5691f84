#include "common/net/format_result.h"

#include <fmt/core.h>

namespace marble::inline net {

std::string format_seconds(Ticks time) {
    return fmt::format("{}.{:02} s", time.count() / 100, time.count() % 100);
}

std::string format_result(const LeaderboardEntry& leader) {
    return leader.best_time
               ? format_seconds(*leader.best_time)
               : fmt::format("{} {} in {}", leader.wins, leader.wins == 1 ? "win" : "wins", leader.rounds);
}

} // namespace marble::inline net
