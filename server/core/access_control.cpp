#include "server/core/access_control.h"

#include <algorithm>

namespace marble {

std::optional<Goodbye> find_ban(const ClientIdentity& client, const Sanctions& sanctions,
                                const ServerConfig& config) {
    if (const Sanction* ban = sanctions.find(Sanction::Kind::Ban, client)) {
        return Goodbye{Reason::Banned, describe(*ban, sanctions.today())};
    }
    if (std::ranges::any_of(config.banned,
                            [&](const Subject& subject) { return applies_to(subject, client); })) {
        return Goodbye{Reason::Banned};
    }
    return std::nullopt;
}

void AddressQuota::count(const Address& origin, std::size_t players, const std::string& code) {
    if (!std::ranges::equal(network_of(origin), network_of(address_))) {
        return;
    }
    players_ += players;
    if (!code.empty()) {
        codes_.insert(code);
    }
}

bool AddressQuota::allows(const JoinRequest& request, const ServerConfig& config) const {
    if (is_loopback(address_) && !config.limits_loopback) {
        return true;
    }
    const bool opens_one_too_many =
        request.arena.opens && !codes_.contains(request.arena.code) && codes_.size() >= max_private_arenas;
    return !opens_one_too_many && players_ + request.names.size() <= config.players_per_address;
}

} // namespace marble
