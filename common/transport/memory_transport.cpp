// The in-memory transport, which solo play uses in place of a socket.
#include "common/transport/addresses.h"
#include "common/transport/transport.h"

#include <array>
#include <vector>

namespace marble::inline transport {

namespace {

constexpr std::size_t max_queued_datagrams = 1024;

/// The datagrams that wait for each of the two ends.
using Queues = std::array<std::vector<Datagram>, 2>;

class MemoryTransport : public Transport {
public:
    MemoryTransport(std::shared_ptr<Queues> queues, std::uint16_t end)
        : queues_(std::move(queues)), end_(end) {}

    Address address() const override {
        return {ipv4_loopback(0).ip, static_cast<std::uint16_t>(end_ + 1), TransportKind::Memory};
    }

    std::size_t receive_waiting(const std::function<void(const Datagram&)>& handle) override {
        std::ranges::for_each((*queues_)[end_], handle);
        (*queues_)[end_].clear();
        return 0;
    }

    void send(const Datagram& datagram) override {
        if (std::vector<Datagram>& queue = (*queues_)[1U - end_]; queue.size() < max_queued_datagrams) {
            queue.push_back({address(), datagram.bytes});
        }
    }

private:
    std::shared_ptr<Queues> queues_;
    std::uint16_t end_;
};

} // namespace

std::pair<std::unique_ptr<Transport>, std::unique_ptr<Transport>> make_memory_transports() {
    const auto queues = std::make_shared<Queues>();
    return {std::make_unique<MemoryTransport>(queues, 0), std::make_unique<MemoryTransport>(queues, 1)};
}

} // namespace marble::inline transport
