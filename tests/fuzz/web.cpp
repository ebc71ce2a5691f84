// What a browser can send: datagrams of STUN and DTLS, SCTP packets inside DTLS, and the headers of a
// request. OpenSSL and usrsctp are not instrumented, so it is our glue that the fuzzer steers by.
#include "common/transport/invite.h"
#include "server/web/forwarded_address.h"
#include "server/web/page_files.h"
#include "server/web/stun.h"
#include "tests/fuzz/script.h"
#include "tests/fuzz/targets.h"
#include "tests/support/webrtc_peer.h"

#include <boost/crc.hpp>

namespace marble::test {
namespace {

constexpr Address stranger{{1}, 1};
constexpr Address member{{2}, 1};
constexpr std::size_t sctp_header_size = 12;

enum Step : std::uint8_t { FromStranger, SignedStun, FromMember, SctpChunks, Message, Wait };

void send_as_stranger(WebRtcNetwork& network, ByteView bytes) {
    network.sent.clear();
    network.deliver(stranger, bytes);
    require(network.sent.empty() ||
                (network.sent.size() == 1 && network.sent[0].bytes.size() <= bytes.size()),
            "a stranger's datagram is not amplified");
}

/// Gives the chunks the header of a real packet and the right checksum, without which they would not be read.
Bytes sctp_packet(const WebRtcPeer& peer, ByteView chunks) {
    Bytes packet = peer.packets_sent.back();
    packet.resize(sctp_header_size - 4);
    packet.resize(sctp_header_size);
    append(packet, chunks.first(std::min<std::size_t>(chunks.size(), 1100)));
    boost::crc_optimal<32, 0x1edc6f41, 0xffffffff, 0xffffffff, true, true> crc32c;
    crc32c.process_bytes(packet.data(), packet.size());
    for (unsigned byte = 0; byte < 4; ++byte) {
        packet[sctp_header_size - 4 + byte] = static_cast<std::uint8_t>(crc32c.checksum() >> (8 * byte));
    }
    return packet;
}

void run_webrtc(ByteView input) {
    WebRtcNetwork network;
    WebRtcPeer& peer = network.join(member);
    require(peer.channel().has_value(), "the peer has connected");
    for (const auto [kind, bytes] : read_script(input)) {
        Bytes stun{bytes.begin(), bytes.end()};
        switch (kind % (Wait + 1)) {
        case FromStranger:
            send_as_stranger(network, bytes);
            break;
        case SignedStun:
            stun.resize(std::max<std::size_t>(stun.size(), 20));
            sign_stun_message(stun, network.server.ice_password());
            send_as_stranger(network, stun);
            break;
        case FromMember:
            network.deliver(member, bytes);
            break;
        case SctpChunks:
            peer.dtls().send(sctp_packet(peer, bytes));
            break;
        case Message:
            peer.channel()->send(bytes);
            network.server.send({member, bytes.first(std::min(bytes.size(), max_datagram_size))},
                                network.now);
            break;
        default:
            network.now += std::chrono::seconds{1};
        }
        network.tick();
        require(network.server.count_peers() <= 1, "a stranger without a cookie gets no peer");
    }
}

std::vector<Bytes> webrtc_seeds() {
    const Bytes request = binding_request("");
    const Bytes hello = WebRtcPeer{}.take_datagrams().at(0);
    Bytes strangers;
    add_step(strangers, SignedStun, ByteView{request}.first(request.size() - 32));
    add_step(strangers, FromStranger, request);
    add_step(strangers, FromStranger, hello);
    add_step(strangers, FromMember, hello);

    WebRtcNetwork network;
    WebRtcPeer& peer = network.join(member);
    peer.channel()->send(Bytes(40, 1));
    network.server.send({member, Bytes(40, 2)}, network.now);
    for (int tick = 0; tick < 30; ++tick) {
        network.tick();
    }
    Bytes members;
    add_step(members, Message, Bytes(max_datagram_size, 3));
    for (const Bytes& packet : std::views::reverse(peer.packets_sent)) {
        add_step(members, SctpChunks, ByteView{packet}.subspan(sctp_header_size));
    }
    add_step(members, Wait);
    return {strangers, members};
}

void run_link(ByteView input) {
    const std::string text{text_of(input)};
    const std::array trusted{AddressRange{ipv4_loopback(0), 128}};
    client_address(
        {.method = "GET", .target = "/", .headers = {{"x-forwarded-for", text}}, .peer = ipv4_loopback(0)},
        trusted);

    const std::filesystem::path folder = bundled_page_folder();
    const std::string file = serve_page_file(folder, {"GET", text}).file.lexically_normal();
    require(file.empty() || file.starts_with(folder.string() + '/'), "only the page's folder is served");

    if (const auto invite = parse_invite(text); invite && invite->page) {
        static_cast<void>(parse_invite(to_string(*invite->page)));
    }
}

std::vector<Bytes> link_seeds() {
    std::vector<Bytes> seeds;
    for (const char* text :
         {"/index.html?name=Ada", "/../levels/01-first-roll.txt", "192.0.2.1, [::1]:80,127.0.0.1",
          "https://example.org/game/?name=A&server=http%3A%2F%2F[::1]:80/#AB2CD3"}) {
        seeds.emplace_back(bytes_of(text).begin(), bytes_of(text).end());
    }
    return seeds;
}

} // namespace

FuzzTarget webrtc_target() {
    return {"webrtc", run_webrtc, webrtc_seeds};
}

FuzzTarget link_target() {
    return {"link", run_link, link_seeds};
}

} // namespace marble::test
