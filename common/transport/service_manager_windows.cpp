// Windows has no systemd, so there is nobody to tell and no watchdog.
#include "common/transport/service_manager.h"

namespace marble::inline transport {

void notify_service_manager(std::string_view /*state*/) {}

std::optional<std::chrono::microseconds> watchdog_limit() {
    return std::nullopt;
}

} // namespace marble::inline transport
