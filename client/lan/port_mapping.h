// Asks the router, through UPnP, to pass a UDP port on to this machine, for as long as the object lives.
#pragma once

#include <chrono>
#include <cstdint>
#include <memory>
#include <string>

namespace marble::client {

class PortMapping {
public:
    struct Status {
        enum class State : std::uint8_t { Asking, Open, Failed };

        State state = State::Asking;
        /// The text is the address to give to friends if the port is open, and else why it failed and what to
        /// do.
        std::string text{};
    };

    /// Returns at once: routers take seconds to answer, or not to.
    /// The router closes the port by itself after `lease`, in case the game has crashed. It is renewed well
    /// before that, and a renewal that fails is tried again for as long as the object lives.
    explicit PortMapping(std::uint16_t port, std::chrono::seconds lease = std::chrono::hours{1});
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
