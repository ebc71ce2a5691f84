// A transport carries datagrams, unreliably. The Noise session runs on top of any of them unchanged.
#pragma once

#include "common/net/datagram.h"

#include <functional>
#include <memory>
#include <utility>

namespace marble::inline transport {

class Transport {
public:
    virtual ~Transport() = default;

    virtual Address address() const = 0;
    /// Hands over what has arrived, up to a limit, so that a flood cannot keep the caller here. It drops
    /// datagrams over `max_datagram_size`, and returns how many.
    virtual std::size_t receive_waiting(const std::function<void(const Datagram&)>& handle) = 0;
    /// Sends a datagram. One that cannot be sent is lost, like any other.
    virtual void send(const Datagram& datagram) = 0;

    /// Sleeps until a datagram has arrived, `wake` is called or `limit` has passed. A transport that is used
    /// by one thread alone has nothing to wait for.
    virtual void wait(Time /*limit*/) {}
    /// Ends a `wait`, from any thread. If nobody is waiting, the next `wait` returns at once.
    virtual void wake() {}
};

/// Returns the two ends of an in-memory transport, for one thread. Each has a loopback address.
std::pair<std::unique_ptr<Transport>, std::unique_ptr<Transport>> make_memory_transports();

} // namespace marble::inline transport
