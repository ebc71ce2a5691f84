// The frame around handshake messages. It must never change: it is how any two versions of the game find out
// that they differ.
//
//   "MRBL" | protocol (2 bytes) | rules (2 bytes) | release (16 bytes, text padded with zeros) | message
#pragma once

#include "common/net/handshake.h"

#include <cstdint>
#include <optional>
#include <string>

namespace marble {

/// Raise it whenever a message changes.
inline constexpr std::uint16_t protocol_version = 5;

struct Version {
    std::uint16_t protocol = 0;
    std::uint16_t rules = 0;
    /// For people to read. Releases that agree on the two numbers play together.
    std::string release;
};

Version our_version();
bool is_compatible(const Version& version);

/// Such as "0.1.0 (protocol 1, rules 1)".
std::string describe(const Version& version);

/// The start of the frame, up to the release. The handshake fails unless both sides agree on it.
Bytes noise_prologue();

struct Greeting {
    Version version;
    /// Nothing for a bare frame, another version, or a message that cannot be read.
    std::optional<Handshake> message;
};

/// With no message this is the answer to a client of another version.
Bytes write_greeting(const Greeting& greeting);

/// Nothing if the datagram is not a greeting.
std::optional<Greeting> read_greeting(ByteView bytes);

/// Makes its texts, which came from a stranger, fit to show.
void clean(Advert& advert);

/// The least that a client's greeting is padded to, so that no answer to an unproven address is larger. The
/// server ignores shorter ones, which also keeps two servers from answering each other for ever.
inline constexpr std::size_t client_greeting_size = 64;

} // namespace marble
