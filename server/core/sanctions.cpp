#include "server/core/sanctions.h"

#include "common/net/social.h"
#include "common/text/names.h"

#include <fmt/core.h>

#include <algorithm>
#include <utility>

namespace marble {
namespace {

/// Rounded up, so that whoever waits that long is free.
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

bool applies_to(const Subject& subject, const ClientIdentity& client) {
    if (const auto* range = std::get_if<AddressRange>(&subject)) {
        return range->contains(client.address) || range->contains(client.origin);
    }
    return std::get<PublicKey>(subject) == client.key;
}

std::string describe(const Sanction& sanction, Date today) {
    return fmt::format("for {}{}{}", sanction.until ? roughly(*sanction.until - today) : "good",
                       sanction.reason.empty() ? "" : ": ", clean_name(sanction.reason, max_chat_characters));
}

bool Sanctions::impose(Sanction sanction) {
    lift(sanction.kind, sanction.subject);
    if (all_.size() >= capacity) {
        return false;
    }
    all_.push_back(std::move(sanction));
    return true;
}

void Sanctions::lift(Sanction::Kind kind, const Subject& subject) {
    std::erase_if(all_,
                  [&](const Sanction& other) { return other.kind == kind && other.subject == subject; });
}

const Sanction* Sanctions::find(Sanction::Kind kind, const ClientIdentity& client) const {
    const auto found = std::find_if(all_.begin(), all_.end(), [&](const Sanction& sanction) {
        return sanction.kind == kind && applies_to(sanction.subject, client);
    });
    return found == all_.end() ? nullptr : &*found;
}

void Sanctions::set_date(Date today) {
    if (std::exchange(today_, today) != today) {
        std::erase_if(all_,
                      [&](const Sanction& sanction) { return sanction.until && *sanction.until <= today; });
    }
}

} // namespace marble
