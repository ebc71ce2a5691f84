// The bans and mutes that admins have given out.
#pragma once

#include "common/crypto/keys.h"
#include "common/net/datagram.h"

#include <chrono>
#include <optional>
#include <string>
#include <variant>
#include <vector>

namespace marble {

/// By the calendar, since it must mean the same after a restart.
using Date = std::chrono::sys_seconds;

/// Whom a sanction is for.
using Subject = std::variant<PublicKey, AddressRange>;

/// All by which a sanction can know a client. A session can move to another address, so it has two.
struct ClientIdentity {
    PublicKey key{};
    Address address;
    /// The address from which it joined.
    Address origin = address;
};

bool applies_to(const Subject& subject, const ClientIdentity& client);

struct Sanction {
    enum class Kind : std::uint8_t { Ban, Mute };

    Kind kind = Kind::Ban;
    Subject subject;
    /// What the player was called at the time, if that is known.
    std::string name{};
    std::string reason{};
    std::string by{};
    /// Nothing for one that never ends.
    std::optional<Date> until{};

    friend bool operator==(const Sanction&, const Sanction&) = default;
};

constexpr std::string_view name_of(Sanction::Kind kind) {
    return kind == Sanction::Kind::Ban ? "ban" : "mute";
}

/// Such as "for 3 h: spam", for the player.
std::string describe(const Sanction& sanction, Date today);

class Sanctions {
public:
    static constexpr std::size_t capacity = 10'000;

    explicit Sanctions(std::vector<Sanction> all = {}) : all_(std::move(all)) {}

    /// It replaces one of the same kind and subject. False if there is no room.
    bool impose(Sanction sanction);
    void lift(Sanction::Kind kind, const Subject& subject);

    /// Null if none holds.
    const Sanction* find(Sanction::Kind kind, const ClientIdentity& client) const;
    const std::vector<Sanction>& all() const { return all_; }

    /// Those that have run out are forgotten.
    void set_date(Date today);
    Date today() const { return today_; }

private:
    std::vector<Sanction> all_;
    Date today_{};
};

} // namespace marble
