#include "common/transport/service_manager.h"

#include <asio/io_context.hpp>
#include <asio/local/datagram_protocol.hpp>
#include <unistd.h>

#include <cstdlib>
#include <string>

namespace marble::inline transport {
namespace {

std::string variable(const char* name) {
    const char* value = std::getenv(name);
    return value != nullptr ? value : "";
}

} // namespace

void notify_service_manager(std::string_view state) {
    std::string path = variable("NOTIFY_SOCKET");
    if (path.empty() || path.size() >= sizeof(sockaddr_un::sun_path)) {
        return;
    }
    if (path[0] == '@') {
        path[0] = '\0';
    } // The abstract namespace.
    asio::io_context context;
    asio::local::datagram_protocol::socket socket{context};
    asio::error_code unused; // There is nobody else to tell.
    socket.open({}, unused);
    socket.non_blocking(true, unused);
    socket.send_to(asio::buffer(state), {path}, 0, unused);
}

std::optional<std::chrono::microseconds> watchdog_limit() {
    const std::chrono::microseconds limit{std::strtoll(variable("WATCHDOG_USEC").c_str(), nullptr, 10)};
    const std::string meant_for = variable("WATCHDOG_PID");
    const bool ours = meant_for.empty() || meant_for == std::to_string(getpid());
    return ours && limit.count() > 0 ? std::optional{limit} : std::nullopt;
}

} // namespace marble::inline transport
