#include "server/core/access_control.h"

#include <algorithm>

namespace marble::server {

std::optional<Disconnect> find_ban(const ClientIdentity& client, const BanList& bans, WallTime wall_now) {
    const BanEntry* ban = bans.find(BanEntry::Kind::Ban, client);
    if (ban == nullptr) {
        return std::nullopt;
    }
    return Disconnect{DisconnectReason::Banned,
                      ban->source == BanEntry::Source::Command ? describe(*ban, wall_now) : ""};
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

} // namespace marble::server
