// A UDP socket that blocks only when it is asked to wait.
#pragma once

#include "common/base/result.h"
#include "common/net/datagram.h"

#include <cstddef>
#include <functional>
#include <memory>

namespace marble::inline udp {

class UdpSocket {
public:
    /// Binds a socket. An address of all zeros means every address, IPv4 and IPv6, or IPv4 alone on a host
    /// without IPv6. Port 0 means any free port.
    static Result<UdpSocket> open(const Address& address);

    UdpSocket(UdpSocket&& other) noexcept;
    UdpSocket& operator=(UdpSocket&& other) noexcept;
    ~UdpSocket();

    Address address() const;

    void allow_broadcast();

    /// Hands over what has arrived, up to a limit, so that a flood cannot keep the caller here. Datagrams
    /// over `max_datagram_size` are dropped; it returns how many.
    std::size_t receive_waiting(const std::function<void(const Datagram&)>& handle);

    /// Sleeps until a datagram has arrived, `wake` is called or `limit` has passed.
    void wait(Time limit);
    /// Ends a `wait`, from any thread. If nobody is waiting, the next `wait` returns at once.
    void wake();

    /// Sends a datagram. One that cannot be sent is lost, like any other.
    void send(const Datagram& datagram);

private:
    struct State;

    explicit UdpSocket(std::unique_ptr<State> state);

    std::unique_ptr<State> state_;
};

} // namespace marble::inline udp
