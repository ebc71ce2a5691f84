// Turns messages into bytes and back. It keeps cereal out of every other source file.
#pragma once

#include "common/net/messages.h"

#include <optional>

namespace marble::inline net {

/// Appends the encoding of a `Handshake`, `JoinRequest`, `ReliableMessage`, `Request`, `Snapshot`,
/// `ServerPacket` or `ClientPacket` to `bytes`.
template <typename Message>
void encode(const Message& message, Bytes& bytes);

template <typename Message>
Bytes encode(const Message& message) {
    Bytes bytes;
    encode(message, bytes);
    return bytes;
}

/// Returns nothing if the bytes are short, too long, or hold any value out of its range.
template <typename Message>
std::optional<Message> decode(ByteView bytes);

} // namespace marble::inline net
