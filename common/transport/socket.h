// A UDP socket that blocks only when it is asked to wait.
#pragma once

#include "common/base/result.h"
#include "common/transport/transport.h"

#include <cstddef>

namespace marble::inline transport {

class UdpSocket final : public Transport {
public:
    /// Binds a socket. An address of all zeros means every address, IPv4 and IPv6, or IPv4 alone on a host
    /// without IPv6. Port 0 means any free port.
    static Result<UdpSocket> open(const Address& address);

    /// Binds a socket for a client of `servers`. For a server on this machine it does not listen to the
    /// network.
    static Result<std::unique_ptr<Transport>> open_for(const std::vector<Address>& servers);

    UdpSocket(UdpSocket&& other) noexcept;
    UdpSocket& operator=(UdpSocket&& other) noexcept;
    ~UdpSocket() override;

    void allow_broadcast();

    Address address() const override;
    std::size_t receive_waiting(const std::function<void(const Datagram&)>& handle) override;
    void send(const Datagram& datagram) override;
    void wait(Time limit) override;
    void wake() override;

private:
    struct State;

    explicit UdpSocket(std::unique_ptr<State> state);

    std::unique_ptr<State> state_;
};

} // namespace marble::inline transport
