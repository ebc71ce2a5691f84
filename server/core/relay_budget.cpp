#include "server/core/relay_budget.h"

namespace marble::server {
namespace {

constexpr int most_busy_percent = 60;
constexpr std::size_t recovery_step = 2;
/// UDP's and IPv4's
constexpr std::uint64_t header_bytes = 28;

} // namespace

void RelayBudget::begin_tick(const TrafficCounter& sent, std::size_t uplink_mbits, Time now) {
    if (const Time elapsed = now - period_began_; elapsed >= period) {
        const std::uint64_t bits =
            8 * (sent.bytes - sent_before_.bytes + header_bytes * (sent.datagrams - sent_before_.datagrams));
        const auto microseconds = static_cast<std::uint64_t>(std::chrono::microseconds{elapsed}.count());
        const bool is_short = work_ * 100 > elapsed * most_busy_percent ||
                              (uplink_mbits > 0 && bits > uplink_mbits * microseconds);
        if (is_short && granted_ > 0) {
            quota_ = granted_ * 4 / 5;
        } else if (!is_short && shed_ > 0) {
            quota_ += recovery_step;
        }
        period_began_ = now;
        work_ = {};
        sent_before_ = sent;
    }
    granted_ = 0;
    shed_ = 0;
}

bool RelayBudget::take(std::size_t clients) {
    const bool fits = granted_ + clients <= quota_;
    (fits ? granted_ : shed_) += clients;
    return fits;
}

} // namespace marble::server
