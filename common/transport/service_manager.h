// Tells systemd how the service is doing, by the protocol of sd_notify(3). Without systemd it does nothing.
#pragma once

#include <chrono>
#include <optional>
#include <string_view>

namespace marble::inline transport {

/// Sends a state, such as "READY=1".
void notify_service_manager(std::string_view state);

/// Returns the time within which "WATCHDOG=1" must be sent again and again, if there is a watchdog.
std::optional<std::chrono::microseconds> watchdog_limit();

} // namespace marble::inline transport
