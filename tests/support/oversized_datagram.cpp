#include "tests/support/oversized_datagram.h"

#include "common/base/bytes.h"

#include <asio/io_context.hpp>
#include <asio/ip/udp.hpp>

namespace marble::test {

void send_oversized(std::uint16_t port) {
    asio::io_context context;
    asio::ip::udp::socket sender{context, asio::ip::udp::v4()};
    const Bytes large(max_datagram_size + 50, 1);
    sender.send_to(asio::buffer(large), {asio::ip::address_v4::loopback(), port});
}

} // namespace marble::test
