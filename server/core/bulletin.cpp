#include "server/core/bulletin.h"

#include "common/net/wire.h"
#include "common/rules/checksum.h"

namespace marble {
namespace {

constexpr Ticks pings_interval = std::chrono::seconds{1};

SharedBytes shared(const ReliableMessage& message) {
    return std::make_shared<const Bytes>(encode(message));
}

bool is_due(Tick tick, Ticks interval) {
    return tick.count % static_cast<std::uint32_t>(interval.count()) == 0;
}

} // namespace

void Bulletin::refresh(const Arena& arena) {
    const Round& round = arena.round();
    tick_ = round.tick;
    if (round_ != arena.round_number()) {
        round_ = arena.round_number();
        round_start_ = shared(arena.round_start());
    }
    if (roster_edition_ != arena.roster_edition()) {
        roster_edition_ = arena.roster_edition();
        roster_ = shared(arena.roster());
    }
    pings_ = is_due(tick_, pings_interval) ? shared(arena.pings()) : nullptr;
    snapshot_.clear();
    if (is_due(tick_, snapshot_interval)) {
        snapshot_ = encode(Snapshot{round_, round, static_cast<std::uint32_t>(checksum(round))});
    }
}

void Bulletin::deliver(Session& session, Time now, std::vector<Datagram>& out) const {
    // A client that is behind gets nothing new until it has caught up, and then only the latest. That bounds
    // what the server holds for it.
    if (session.up_to_date() || session.told_round == 0) {
        if (std::exchange(session.told_roster, roster_edition_) != roster_edition_) {
            session.tell(roster_);
        }
        if (std::exchange(session.told_round, round_) != round_) {
            session.tell(round_start_);
        }
        if (pings_) {
            session.tell(pings_);
        }
    }
    session.send_reliable(now, out);
    if (!snapshot_.empty()) {
        session.send_snapshot(tick_, snapshot_, now, out);
    }
}

} // namespace marble
