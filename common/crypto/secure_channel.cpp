#include "common/crypto/secure_channel.h"

#include "common/base/varint.h"

#include <algorithm>

namespace marble::inline crypto {
namespace {

constexpr std::size_t id_size = 4;

} // namespace

std::optional<SessionId> session_of(ByteView datagram) {
    if (datagram.size() <= id_size + seal_tag_size) {
        return std::nullopt;
    }
    SessionId id = 0;
    for (const std::uint8_t byte : datagram.first(id_size)) {
        id = (id << 8U) | byte;
    }
    return (id & session_mark) != 0 ? std::optional{id} : std::nullopt;
}

DatagramBytes SecureChannel::seal(ByteView packet) {
    DatagramBytes datagram;
    for (const unsigned shift : {24U, 16U, 8U, 0U}) {
        datagram.push_back(static_cast<std::uint8_t>(id_ >> shift));
    }
    // The number is the nonce. It has 63 bits, so it never wraps.
    put_varint(datagram, ++sent_);
    datagram.append(encrypt(keys_.send, sent_, datagram, packet));
    return datagram;
}

std::optional<SecureChannel::Opened> SecureChannel::open(ByteView datagram) {
    if (session_of(datagram) != id_) {
        return std::nullopt;
    }
    ByteView sealed = datagram.subspan(id_size);
    const std::uint64_t number = take_varint(sealed).value_or(0);
    if (number == 0) {
        return std::nullopt;
    }
    const bool newest = number > highest_;
    if (!newest &&
        (highest_ - number >= replay_window || seen_[static_cast<std::size_t>(highest_ - number)])) {
        return std::nullopt;
    }
    const auto packet =
        decrypt(keys_.receive, number, datagram.first(datagram.size() - sealed.size()), sealed);
    if (!packet) {
        return std::nullopt;
    }
    // Only now, or a forged number could push the window past the real packets.
    if (newest) {
        seen_ <<= static_cast<std::size_t>(std::min<std::uint64_t>(number - highest_, replay_window));
        highest_ = number;
    }
    seen_.set(static_cast<std::size_t>(highest_ - number));
    ++opened_;
    return Opened{*packet, newest};
}

} // namespace marble::inline crypto
