// Asks the router, through UPnP, to pass a UDP port on to this machine, for as long as the object lives.
#pragma once

#include <condition_variable>
#include <cstdint>
#include <mutex>
#include <string>
#include <thread>

namespace marble {

class PortMapping {
public:
    struct Status {
        enum class State : std::uint8_t { Asking, Open, Failed };

        State state = State::Asking;
        /// If it is open, the address to give to friends. If it failed, why, and what to do.
        std::string text{};
    };

    /// Returns at once: routers take seconds to answer, or not to.
    explicit PortMapping(std::uint16_t port);
    /// Closes the port again.
    ~PortMapping();

    Status status() const;

private:
    void run();
    void report(Status status);

    std::uint16_t port_;
    mutable std::mutex mutex_;
    std::condition_variable wake_;
    bool stopping_ = false;
    Status status_;
    std::thread thread_;
};

} // namespace marble
