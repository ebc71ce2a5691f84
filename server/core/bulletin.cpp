#include "server/core/bulletin.h"

#include "common/net/wire.h"
#include "common/rules/checksum.h"

#include <algorithm>

namespace marble {
namespace {

constexpr Ticks pings_interval = std::chrono::seconds{2};

Catalogue catalogue_of(const Rotation& rotation) {
    Catalogue catalogue;
    for (const auto& fixture : std::span{rotation}.first(std::min(rotation.size(), max_catalogue))) {
        catalogue.entries.push_back({fixture->setup.level->name, std::string{fixture->setup.mode->name}});
    }
    return catalogue;
}

} // namespace

void Bulletin::refresh(const Arena& arena) {
    const Tick tick = arena.round().tick;
    if (round_ != arena.round_number()) {
        round_ = arena.round_number();
        round_start_ = shared(arena.round_start());
        sent_.clear();
        leaderboard_.reset();
    }
    if (roster_edition_ != arena.roster_edition()) {
        roster_edition_ = arena.roster_edition();
        roster_ = shared(arena.roster());
    }
    if (catalogue_edition_ != arena.rotation_edition()) {
        catalogue_edition_ = arena.rotation_edition();
        catalogue_ = shared(catalogue_of(arena.rotation()));
    }
    pings_ = tick.count % pings_interval.count() == 0 ? shared(arena.pings()) : nullptr;
    snapshot_due_ =
        sent_.empty() || tick - sent_.back().tick >= snapshot_interval(arena.round().count_players());
    if (snapshot_due_) {
        encoded_.clear();
        sent_.push_back(arena.snapshot());
        while (sent_.size() > kept_snapshots || tick - sent_.front().tick > max_delta_age) {
            sent_.pop_front();
        }
    }
}

void Bulletin::show(const Leaderboard& leaderboard) {
    leaderboard_ = shared(leaderboard);
    ++leaderboard_edition_;
}

void Bulletin::deliver(const Arena& arena, const Forum& forum, Session& session, Time now, Outbox& out) {
    if (session.is_away(now)) {
        return;
    }
    tell_news(arena, forum, session);
    session.send_reliable(now, out);
    if (snapshot_due_) {
        session.send_snapshot(sent_.back().tick, snapshot_for(session.last_update(), arena.setup()), now,
                              out);
    }
}

void Bulletin::tell_news(const Arena& arena, const Forum& forum, Session& session) const {
    const ClientUpdate& client = session.last_update();
    Session::Told& told = session.told;
    if (told.round == round_ && client.round == round_ && client.level == LevelState::Wanted &&
        std::exchange(told.level, round_) != round_) {
        session.tell(arena.level_file());
    }
    // A client that is behind gets nothing new until it has caught up, and then only the latest. That bounds
    // what the server holds for it.
    if (!session.up_to_date() && told.round != 0) {
        return;
    }
    const auto tell_if_new = [&](std::uint32_t& known, std::uint32_t edition, const SharedBytes& message) {
        if (std::exchange(known, edition) != edition && message) {
            session.tell(message);
        }
    };
    tell_if_new(told.roster, roster_edition_, roster_);
    tell_if_new(told.round, round_, round_start_);
    tell_if_new(told.catalogue, catalogue_edition_, catalogue_);
    tell_if_new(told.leaderboard, leaderboard_edition_, leaderboard_);
    tell_if_new(told.poll, forum.poll_edition(), forum.poll_message());
    const std::uint64_t unheard = forum.messages() - std::exchange(told.forum, forum.messages());
    const std::deque<SharedBytes>& latest = forum.latest();
    std::for_each(latest.end() - static_cast<std::ptrdiff_t>(std::min<std::uint64_t>(unheard, latest.size())),
                  latest.end(), [&](const SharedBytes& message) { session.tell(message); });
    if (pings_) {
        session.tell(pings_);
    }
}

const Bytes& Bulletin::snapshot_for(const ClientUpdate& client, const Setup& setup) {
    const Round& round = sent_.back();
    const auto baseline = std::find_if(sent_.begin(), sent_.end() - 1, [&](const Round& earlier) {
        return client.round == round_ && client.snapshot == earlier.tick;
    });
    Bytes& bytes = encoded_[round.tick - baseline->tick];
    if (bytes.empty()) {
        const auto sum = static_cast<std::uint32_t>(checksum(round));
        bytes = baseline->tick == round.tick
                    ? encode(Snapshot{round_, sum, round})
                    : encode(Snapshot{round_, sum, make_delta(*baseline, round, setup)});
    }
    return bytes;
}

} // namespace marble
