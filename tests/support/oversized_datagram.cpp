#include "tests/support/oversized_datagram.h"

#include "common/base/bytes.h"

#include <gtest/gtest.h>
#include <netinet/in.h>
#include <unistd.h>

namespace marble::test {

void send_oversized(std::uint16_t port) {
    const int sender = socket(AF_INET, SOCK_DGRAM, 0);
    const sockaddr_in to{AF_INET, htons(port), {htonl(INADDR_LOOPBACK)}, {}};
    const Bytes large(max_datagram_size + 50, 1);
    EXPECT_EQ(
        sendto(sender, large.data(), large.size(), 0, reinterpret_cast<const sockaddr*>(&to), sizeof to),
        large.size());
    close(sender);
}

} // namespace marble::test
