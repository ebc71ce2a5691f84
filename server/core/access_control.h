// The one place that decides what an identity and an address may do: bans, and the limits for each address.
#pragma once

#include "common/net/handshake.h"
#include "common/net/messages.h"
#include "server/core/ban_list.h"
#include "server/core/config.h"

#include <set>
#include <string>

namespace marble::server {

/// Returns what to tell a client that an admin or the config has banned. It is asked whenever the answer can
/// change: when a client joins, when it moves to another address, and after a reload.
std::optional<Disconnect> find_ban(const ClientIdentity& client, const BanList& bans, WallTime wall_now);

/// What one household's address holds on a server, and whether it may take more.
class AddressQuota {
public:
    /// One household cannot take all of a server's private arenas.
    static constexpr std::size_t max_private_arenas = 2;

    explicit AddressQuota(const Address& address) : address_(address) {}

    /// Counts the seats of one client, if it joined from this household. `code` is empty for a public arena.
    void count(const Address& origin, std::size_t players, const std::string& code);
    bool allows(const JoinRequest& request, const ServerConfig& config) const;

private:
    Address address_;
    std::size_t players_ = 0;
    std::set<std::string> codes_;
};

} // namespace marble::server
