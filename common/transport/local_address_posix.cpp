#include "common/transport/endpoint.h"
#include "common/transport/local_address.h"

#include <cerrno>

#ifdef __linux__
#include <netinet/in.h>
#include <sys/socket.h>

#include <cstring>
#endif

namespace marble::inline transport {

#ifdef __linux__

namespace {

/// The parts of one `sendmsg` or `recvmsg` call.
struct Message {
    Message(asio::ip::udp::endpoint& peer, std::size_t peer_size, void* bytes, std::size_t size)
        : data{bytes, size} {
        header.msg_name = peer.data();
        header.msg_namelen = static_cast<socklen_t>(peer_size);
        header.msg_iov = &data;
        header.msg_iovlen = 1;
        header.msg_control = control.data();
        header.msg_controllen = control.size();
    }

    template <typename Info>
    void attach(int level, int type, const Info& info) {
        header.msg_controllen = CMSG_SPACE(sizeof info);
        const cmsghdr item{CMSG_LEN(sizeof info), level, type};
        std::memcpy(control.data(), &item, sizeof item);
        std::memcpy(control.data() + CMSG_LEN(0), &info, sizeof info);
    }

    iovec data;
    msghdr header{};
    alignas(cmsghdr) std::array<std::uint8_t, CMSG_SPACE(sizeof(in6_pktinfo))> control{};
};

Address local_address_in(msghdr& header) {
    const cmsghdr* item = CMSG_FIRSTHDR(&header);
    Address local;
    if (item != nullptr && item->cmsg_level == IPPROTO_IPV6 && item->cmsg_type == IPV6_PKTINFO) {
        in6_pktinfo info{};
        std::memcpy(&info, CMSG_DATA(item), sizeof info);
        std::memcpy(local.ip.data(), &info.ipi6_addr, local.ip.size());
    } else if (item != nullptr && item->cmsg_level == IPPROTO_IP && item->cmsg_type == IP_PKTINFO) {
        in_pktinfo info{};
        std::memcpy(&info, CMSG_DATA(item), sizeof info);
        local = to_address(asio::ip::address_v4{ntohl(info.ipi_spec_dst.s_addr)}, 0);
    }
    return local;
}

} // namespace

void report_local_address(asio::ip::udp::socket& socket, bool v6) {
    const int on = 1;
    setsockopt(socket.native_handle(), v6 ? IPPROTO_IPV6 : IPPROTO_IP, v6 ? IPV6_RECVPKTINFO : IP_PKTINFO,
               &on, sizeof on);
}

std::optional<std::size_t> receive_with_local_address(asio::ip::udp::socket& socket,
                                                      std::span<std::uint8_t> buffer, Datagram& datagram) {
    asio::ip::udp::endpoint peer;
    Message message{peer, peer.capacity(), buffer.data(), buffer.size()};
    const ssize_t size = recvmsg(socket.native_handle(), &message.header, MSG_DONTWAIT);
    if (size < 0) {
        return std::nullopt;
    }
    datagram.peer = to_address(peer);
    datagram.local = local_address_in(message.header);
    return static_cast<std::size_t>(size);
}

void send_from_local_address(asio::ip::udp::socket& socket, bool v6, const Datagram& datagram) {
    asio::ip::udp::endpoint peer = to_endpoint(datagram.peer, v6);
    // `sendmsg` only reads the bytes, though its type does not say so.
    Message message{peer, peer.size(), const_cast<std::uint8_t*>(datagram.bytes.data()),
                    datagram.bytes.size()};
    if (datagram.local == Address{}) {
        message.header.msg_controllen = 0;
    } else if (v6) {
        in6_pktinfo info{};
        std::memcpy(&info.ipi6_addr, datagram.local.ip.data(), datagram.local.ip.size());
        message.attach(IPPROTO_IPV6, IPV6_PKTINFO, info);
    } else {
        in_pktinfo info{};
        std::memcpy(&info.ipi_spec_dst, &datagram.local.ip[12], 4);
        message.attach(IPPROTO_IP, IP_PKTINFO, info);
    }
    // The question may have come to a broadcast address, which cannot be a sender. The system then picks one.
    if (sendmsg(socket.native_handle(), &message.header, MSG_DONTWAIT) < 0 && errno != EAGAIN &&
        message.header.msg_controllen != 0) {
        message.header.msg_controllen = 0;
        sendmsg(socket.native_handle(), &message.header, MSG_DONTWAIT);
    }
}

#else

void report_local_address(asio::ip::udp::socket& /*socket*/, bool /*v6*/) {}

std::optional<std::size_t> receive_with_local_address(asio::ip::udp::socket& socket,
                                                      std::span<std::uint8_t> buffer, Datagram& datagram) {
    asio::ip::udp::endpoint peer;
    asio::error_code error;
    const std::size_t size = socket.receive_from(asio::buffer(buffer.data(), buffer.size()), peer, 0, error);
    datagram.peer = to_address(peer);
    return error ? std::nullopt : std::optional{size};
}

void send_from_local_address(asio::ip::udp::socket& socket, bool v6, const Datagram& datagram) {
    asio::error_code ignored;
    socket.send_to(asio::buffer(datagram.bytes.data(), datagram.bytes.size()), to_endpoint(datagram.peer, v6),
                   0, ignored);
}

#endif

} // namespace marble::inline transport
