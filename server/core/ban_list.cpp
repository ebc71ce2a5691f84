#include "server/core/ban_list.h"

#include "common/net/room_messages.h"
#include "common/text/names.h"

#include <fmt/core.h>

#include <algorithm>
#include <utility>

namespace marble::server {
namespace {

/// Formats a time, rounded up so that whoever waits that long is free.
std::string roughly(std::chrono::seconds left) {
    using namespace std::chrono;
    if (left >= 48h) {
        return fmt::format("{} days", ceil<days>(left).count());
    }
    if (left >= 2h) {
        return fmt::format("{} h", ceil<hours>(left).count());
    }
    return left > 90s ? fmt::format("{} min", ceil<minutes>(left).count())
                      : fmt::format("{} s", left.count());
}

} // namespace

bool applies_to(const BanTarget& ban_target, const ClientIdentity& client) {
    if (const auto* range = std::get_if<AddressRange>(&ban_target)) {
        return range->contains(client.address) || range->contains(client.origin);
    }
    return std::get<PublicKey>(ban_target) == client.key;
}

std::string describe(const BanEntry& ban_entry, WallTime wall_now) {
    return fmt::format("for {}{}{}", ban_entry.until ? roughly(*ban_entry.until - wall_now) : "good",
                       ban_entry.reason.empty() ? "" : ": ",
                       sanitize_text(ban_entry.reason, max_chat_characters));
}

bool BanList::add(BanEntry ban_entry) {
    remove(ban_entry.kind, ban_entry.ban_target);
    if (all_.size() >= capacity) {
        return false;
    }
    all_.push_back(std::move(ban_entry));
    return true;
}

void BanList::remove(BanEntry::Kind kind, const BanTarget& ban_target) {
    std::erase_if(
        all_, [&](const BanEntry& other) { return other.kind == kind && other.ban_target == ban_target; });
}

const BanEntry* BanList::find(BanEntry::Kind kind, const ClientIdentity& client) const {
    const auto found = std::find_if(all_.begin(), all_.end(), [&](const BanEntry& ban_entry) {
        return ban_entry.kind == kind && applies_to(ban_entry.ban_target, client);
    });
    return found == all_.end() ? nullptr : &*found;
}

void BanList::set_wall_time(WallTime wall_now) {
    if (wall_now_ != wall_now) {
        wall_now_ = wall_now;
        std::erase_if(
            all_, [&](const BanEntry& ban_entry) { return ban_entry.until && *ban_entry.until <= wall_now; });
    }
}

} // namespace marble::server
