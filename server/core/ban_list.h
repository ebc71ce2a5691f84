// The bans and mutes that hold on a server, whether a command gave them out or the config lists them.
#pragma once

#include "common/crypto/keys.h"
#include "common/net/datagram.h"
#include "server/core/role.h"

#include <chrono>
#include <optional>
#include <string>
#include <variant>
#include <vector>

namespace marble::server {

/// Bans go by the wall clock, since a moment must mean the same after a restart.
using WallTime = std::chrono::sys_seconds;

/// A ban or a mute is for an identity or for a range of addresses.
using BanTarget = std::variant<PublicKey, AddressRange>;

/// All by which a ban can know a client. A session can move to another address, so it has two.
struct ClientIdentity {
    PublicKey key{};
    Address address;
    /// The address from which the client joined.
    Address origin = address;
};

bool applies_to(const BanTarget& ban_target, const ClientIdentity& client);

struct BanEntry {
    enum class Kind : std::uint8_t { Ban, Mute };
    /// The entries that commands gave are kept in the records, and can be lifted by a command.
    enum class Source : std::uint8_t { Command, Config };

    Kind kind = Kind::Ban;
    BanTarget ban_target;
    /// What the player was called at the time, if that is known.
    std::string name{};
    std::string reason{};
    std::string by{};
    /// An entry with no end holds for good.
    std::optional<WallTime> until{};
    /// The role of whoever gave the entry. A lower role cannot change or lift it.
    Role by_role = Role::Admin;
    Source source = Source::Command;

    friend bool operator==(const BanEntry&, const BanEntry&) = default;
};

constexpr std::string_view name_of(BanEntry::Kind kind) {
    return kind == BanEntry::Kind::Ban ? "ban" : "mute";
}

/// Returns a text for the player, such as "for 3 h: spam".
std::string describe(const BanEntry& entry, WallTime wall_now);

class BanList {
public:
    static constexpr std::size_t capacity = 10'000;

    /// Replaces all entries of one source.
    void replace(BanEntry::Source source, std::vector<BanEntry> entries);
    /// Adds a command's entry in place of any of the same kind and target. It returns false if the list is
    /// full.
    bool add(BanEntry entry);
    void remove(BanEntry::Kind kind, const BanTarget& ban_target);

    /// Returns the entry that holds for the client, or null.
    const BanEntry* find(BanEntry::Kind kind, const ClientIdentity& client) const;
    /// Returns the commands' entries, and after them the config's.
    const std::vector<BanEntry>& all() const { return all_; }
    std::vector<BanEntry> from_commands() const { return {all_.begin(), first_of_config()}; }

    void remove_expired(WallTime wall_now);

private:
    std::vector<BanEntry>::const_iterator first_of_config() const;

    std::vector<BanEntry> all_;
};

} // namespace marble::server
