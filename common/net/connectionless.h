// The frame around handshake messages. It must never change: it is how any two versions of the game find out
// that they differ.
//
//   "MRBL" | protocol (2 bytes) | rules (2 bytes) | release (16 bytes, text padded with zeros) | message
#pragma once

#include "common/net/handshake.h"

#include <cstdint>
#include <optional>
#include <string>

namespace marble::inline net {

/// Raise the protocol version whenever a message changes.
inline constexpr std::uint16_t protocol_version = 12;

struct Version {
    std::uint16_t protocol = 0;
    std::uint16_t rules = 0;
    /// The release is for people to read. Releases that agree on the two numbers play together.
    std::string release;
};

Version our_version();
bool is_compatible(const Version& version);

/// Returns a text such as "0.1.0 (protocol 1, rules 1)".
std::string describe(const Version& version);

/// Returns the start of the frame, up to the release. The handshake fails unless both sides agree on it.
Bytes noise_prologue();

struct ConnectionlessPacket {
    Version version;
    /// There is no message in a bare frame, in that of another version, or if it cannot be read.
    std::optional<Handshake> message;
};

/// Encodes a packet. With no message it is the answer to a client of another version.
Bytes write_connectionless(const ConnectionlessPacket& connectionless);

/// Decodes a packet, or returns nothing if the datagram is not a connectionless one.
std::optional<ConnectionlessPacket> read_connectionless(ByteView bytes);

/// Makes the texts in a server's info, which came from a stranger, fit to show.
void sanitize(ServerInfo& server_info);

/// A client's connectionless packets are padded to this size against amplification attacks: no answer to an
/// unproven address is larger. The server ignores shorter ones, which also keeps two servers from answering
/// each other for ever.
inline constexpr std::size_t min_request_size = 64;

} // namespace marble::inline net
