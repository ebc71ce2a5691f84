#include "server/core/cookies.h"

#include <sodium/crypto_generichash.h>

#include <bit>
#include <cstring>

namespace marble {
namespace {

constexpr Time cookie_period = std::chrono::seconds{10};

} // namespace

SessionId make_cookie(const Secret& secret, const Address& address, std::uint64_t nonce, Time now) {
    std::array<std::uint64_t, 5> facts{0, 0, address.port, nonce,
                                       static_cast<std::uint64_t>(now / cookie_period)};
    std::memcpy(facts.data(), address.ip.data(), address.ip.size());
    std::array<unsigned char, 16> digest{};
    crypto_generichash(digest.data(), digest.size(), reinterpret_cast<const unsigned char*>(facts.data()),
                       sizeof facts, secret.data(), secret.size());
    return std::bit_cast<std::array<SessionId, 2>>(digest)[0];
}

bool is_valid_cookie(const Secret& secret, const Address& address, const JoinRequest& request, Time now) {
    return request.cookie == make_cookie(secret, address, request.nonce, now) ||
           request.cookie == make_cookie(secret, address, request.nonce, now - cookie_period);
}

} // namespace marble
