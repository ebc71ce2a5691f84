// Answers the connectivity checks of ICE (RFC 8445) as a lite agent, which keeps no state and never asks in
// return. The checks are STUN binding requests (RFC 8489).
#pragma once

#include "common/net/datagram.h"

#include <optional>
#include <string_view>

namespace marble::server {

/// Returns the response, if `request` is a binding request that is signed with `ice_password`. The response
/// tells `peer` its own address, and is never larger than the request.
std::optional<Bytes> answer_binding_request(ByteView request, const Address& peer,
                                            std::string_view ice_password);

/// Appends the attributes MESSAGE-INTEGRITY and FINGERPRINT, and sets the length in the header.
void sign_stun_message(Bytes& message, std::string_view ice_password);

} // namespace marble::server
