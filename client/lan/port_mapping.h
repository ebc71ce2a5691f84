// Asks the router, through UPnP, to pass a port on to this machine, for as long as the object lives.
#pragma once

#include "common/net/datagram.h"

#include <chrono>
#include <cstdint>
#include <memory>
#include <string>

namespace marble::client {

class PortMapping {
public:
    struct Ports {
        /// Returns a text such as "UDP port 28420".
        std::string describe() const {
            return (with_tcp ? "UDP and TCP port " : "UDP port ") + std::to_string(number);
        }

        std::uint16_t number = 0;
        /// The game needs UDP, and its page TCP.
        bool with_tcp = false;
    };

    struct Status {
        enum class State : std::uint8_t { Asking, Open, Failed };

        State state = State::Asking;
        /// After a failure, this says why, and what to do.
        std::string advice{};
        Address public_address{};
        /// A router may open the port for UDP, and refuse it for TCP.
        bool has_tcp = false;
    };

    /// Returns at once: routers take seconds to answer, or not to.
    /// The router closes the port by itself after `lease`, in case the game has crashed. It is renewed well
    /// before that, and a renewal that fails is tried again for as long as the object lives.
    explicit PortMapping(Ports ports, std::chrono::seconds lease = std::chrono::hours{1});
    PortMapping(const PortMapping&) = delete;
    PortMapping& operator=(const PortMapping&) = delete;
    /// Has the port closed again, in the background.
    ~PortMapping();

    Status status() const;

private:
    struct Worker;
    std::shared_ptr<Worker> worker_;
};

} // namespace marble::client
