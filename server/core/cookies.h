// Lets the server check that an address is real without remembering anything about it. A forged sender
// never sees its cookie, so it can neither take a seat nor aim snapshots at someone else.
#pragma once

#include "common/net/messages.h"

#include <array>
#include <cstdint>

namespace marble {

using Secret = std::array<std::uint8_t, 32>;

/// A keyed hash of the address, the client's nonce and the rough time.
SessionId make_cookie(const Secret& secret, const Address& address, std::uint64_t nonce, Time now);

/// A cookie is good for 10 to 20 s.
bool is_valid_cookie(const Secret& secret, const Address& address, const JoinRequest& request, Time now);

} // namespace marble
