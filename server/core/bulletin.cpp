#include "server/core/bulletin.h"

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
        snapshots_.clear();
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
        snapshots_.empty() || tick - snapshots_.newest() >= snapshot_interval(arena.round().count_players());
    if (snapshot_due_) {
        snapshots_.add(arena);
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
        const Session::Standing& client = session.standing();
        const std::optional<Tick> baseline = client.round == round_ ? client.snapshot : std::nullopt;
        session.send_snapshot(snapshots_.newest(), snapshots_.encoded(arena, baseline), now, out);
    }
}

void Bulletin::tell_news(const Arena& arena, const Forum& forum, Session& session) const {
    const Session::Standing& client = session.standing();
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
    const auto tell_if_new = [&](auto& known, auto edition, const SharedBytes& message) {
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

} // namespace marble
