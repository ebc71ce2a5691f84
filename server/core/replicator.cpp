#include "server/core/replicator.h"

#include <algorithm>

namespace marble::server {
namespace {

constexpr Ticks pings_interval = std::chrono::seconds{2};

LevelList level_list_of(const Rotation& rotation, bool with_previews) {
    LevelList level_list;
    for (const auto& entry : std::span{rotation}.first(std::min(rotation.size(), max_listed_levels))) {
        level_list.entries.push_back({entry->setup.level->name, std::string{entry->setup.mode->name},
                                      with_previews ? entry->preview : LevelPreview{}});
    }
    return level_list;
}

} // namespace

void Replicator::capture(const Arena& arena, std::span<Session* const> sessions, RelayBudget& relay_budget,
                         Time now) {
    const Tick tick = arena.clock();
    if (round_ != arena.round_number()) {
        round_ = arena.round_number();
        round_start_ = shared(arena.round_start());
        snapshots_.clear();
        leaderboard_.reset();
    }
    if (roster_revision_ != arena.roster_revision()) {
        roster_revision_ = arena.roster_revision();
        roster_ = shared(arena.roster());
    }
    if (level_list_revision_ != arena.rotation_revision()) {
        level_list_revision_ = arena.rotation_revision();
        level_list_ = shared(level_list_of(arena.rotation(), false));
        level_list_with_previews_.reset();
    }
    pings_ = tick.count % pings_interval.count() == 0 ? shared(arena.pings()) : nullptr;
    snapshot_due_ =
        snapshots_.empty() || tick - snapshots_.newest() >= snapshot_interval(arena.round().count_players());
    if (snapshot_due_) {
        snapshots_.add(arena);
    }
    relayer_.capture(arena, sessions, snapshot_due_, relay_budget, now);
}

void Replicator::set_leaderboard(const Leaderboard& leaderboard) {
    leaderboard_ = shared(leaderboard);
    ++leaderboard_revision_;
}

void Replicator::set_match_state(const MatchState& state) {
    if (SharedBytes encoded = shared(state); !match_state_ || *encoded != *match_state_) {
        match_state_ = std::move(encoded);
        ++match_state_revision_;
    }
}

void Replicator::send_to(const Arena& arena, const ChatLog& chat, const Voting& voting, Session& session,
                         Time now, Outbox& out) {
    if (session.is_away(now)) {
        return;
    }
    queue_reliable_state(arena, chat, voting, session);
    session.flush_reliable(now, out);
    ByteView snapshot;
    if (snapshot_due_) {
        const Session::AckedState& client = session.acked();
        const std::optional<Tick> baseline = client.round == round_ ? client.snapshot : std::nullopt;
        snapshot = snapshots_.encoded(arena, baseline);
    }
    session.send_state(arena.clock(), snapshot, relayer_.runs_for(arena, session), now, out);
}

void Replicator::queue_reliable_state(const Arena& arena, const ChatLog& chat, const Voting& voting,
                                      Session& session) {
    const Session::AckedState& client = session.acked();
    Session::SentState& sent = session.sent;
    if (sent.round == round_ && client.round == round_ && client.level == LevelState::Wanted &&
        sent.level != round_) {
        sent.level = round_;
        session.send_reliable(arena.level_file());
    }
    // A client that is behind gets nothing new until it has caught up, and then only the latest. That bounds
    // what the server holds for it.
    if (!session.up_to_date() && sent.round != 0) {
        return;
    }
    const auto send_if_new = [&](auto& known, auto revision, const SharedBytes& message) {
        if (known != revision && message) {
            session.send_reliable(message);
        }
        known = revision;
    };
    send_if_new(sent.roster, roster_revision_, roster_);
    send_if_new(sent.round, round_, round_start_);
    send_if_new(sent.match_state, match_state_revision_, match_state_);
    if (sent.wants_previews && !level_list_with_previews_) {
        level_list_with_previews_ = shared(level_list_of(arena.rotation(), true));
    }
    send_if_new(sent.level_list, level_list_revision_,
                sent.wants_previews ? level_list_with_previews_ : level_list_);
    send_if_new(sent.leaderboard, leaderboard_revision_, leaderboard_);
    send_if_new(sent.vote_state, voting.revision(), voting.message());
    const std::uint64_t unsent = chat.total_lines() - std::exchange(sent.chat_lines, chat.total_lines());
    const std::deque<SharedBytes>& latest = chat.latest();
    std::for_each(latest.end() - static_cast<std::ptrdiff_t>(std::min<std::uint64_t>(unsent, latest.size())),
                  latest.end(), [&](const SharedBytes& message) { session.send_reliable(message); });
    if (pings_) {
        session.send_reliable(pings_);
    }
}

} // namespace marble::server
