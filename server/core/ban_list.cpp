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

std::string describe(const BanEntry& entry, WallTime wall_now) {
    return fmt::format("for {}{}{}", entry.until ? roughly(*entry.until - wall_now) : "good",
                       entry.reason.empty() ? "" : ": ", sanitize_text(entry.reason, max_chat_characters));
}

void BanList::replace(BanEntry::Source source, std::vector<BanEntry> entries) {
    std::erase_if(all_, [&](const BanEntry& entry) { return entry.source == source; });
    for (BanEntry& entry : entries) {
        entry.source = source;
    }
    all_.insert(source == BanEntry::Source::Command ? all_.begin() : all_.end(), entries.begin(),
                entries.end());
}

bool BanList::add(BanEntry entry) {
    remove(entry.kind, entry.ban_target);
    if (std::cmp_greater_equal(first_of_config() - all_.begin(), capacity)) {
        return false;
    }
    all_.insert(first_of_config(), std::move(entry));
    return true;
}

void BanList::remove(BanEntry::Kind kind, const BanTarget& ban_target) {
    std::erase_if(all_, [&](const BanEntry& entry) {
        return entry.source == BanEntry::Source::Command && entry.kind == kind &&
               entry.ban_target == ban_target;
    });
}

const BanEntry* BanList::find(BanEntry::Kind kind, const ClientIdentity& client) const {
    const auto found = std::ranges::find_if(all_, [&](const BanEntry& entry) {
        return entry.kind == kind && applies_to(entry.ban_target, client);
    });
    return found == all_.end() ? nullptr : &*found;
}

void BanList::remove_expired(WallTime wall_now) {
    std::erase_if(all_, [&](const BanEntry& entry) { return entry.until && *entry.until <= wall_now; });
}

std::vector<BanEntry>::const_iterator BanList::first_of_config() const {
    return std::ranges::find(all_, BanEntry::Source::Config, &BanEntry::source);
}

} // namespace marble::server
