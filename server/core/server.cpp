#include "server/core/server.h"

#include "common/text/names.h"

#include <fmt/core.h>

#include <algorithm>

namespace marble::server {
namespace {

using namespace std::chrono_literals;

/// While draining: long enough to see who won, and to hear that it was saved.
constexpr Ticks last_results_time = 3s;
constexpr std::chrono::seconds last_call{8};

bool is_worth_waiting_for(const Arena& arena) {
    const Round& round = arena.round();
    return arena.has_anyone_connected() && !arena.is_in_lobby() &&
           (round.phase == Phase::Playing ||
            (round.phase == Phase::Results && round.phase_age < last_results_time));
}

} // namespace

Server::Server(const ServerConfig& config, const Csprng& csprng, Time now)
    : config_(config), csprng_(csprng), acceptor_{config.key.value_or(csprng_.secret()), csprng_.fork()},
      player_id_key_(csprng_.secret()), instance_id_(csprng_.number()),
      log_limiter_({.per_tick = 1, .burst = 10, .interval = 10s}, csprng_.number()),
      rooms_(config, csprng_.fork()), next_tick_at_(now + Ticks{1}) {
    apply_access_rules();
}

void Server::receive(const Datagram& datagram, Time now) {
    out_.counters.received.add(datagram);
    if (const auto id = session_of(datagram.bytes)) {
        const auto found = sessions_.find(*id);
        if (found == sessions_.end()) {
            out_.counters.count_drop(DropReason::UnknownSession);
            return;
        }
        Session& session = found->second;
        const Address before = session.peer();
        for (const Request& request : session.receive(datagram, now, out_)) {
            rooms_[session.seats().arena].handle_request(
                request, session,
                {flood_control_, bans_, now, wall_now_, out_, [this] { return rooms_.list_named(); }});
        }
        if (session.peer() != before) {
            remove_if_banned(found, now);
        }
    } else if (const auto connectionless = read_connectionless(datagram.bytes)) {
        if (const auto* info_request =
                connectionless->message ? std::get_if<InfoRequest>(&*connectionless->message) : nullptr) {
            acceptor_.answer_info_request([&] { return server_info(info_request->nonce); }, datagram, now,
                                          out_);
            return;
        }
        const auto is_taken = [this](SessionId other) { return sessions_.contains(other); };
        if (auto pending = acceptor_.receive(*connectionless, datagram, now, is_taken, out_)) {
            admit(*pending, datagram, now);
        }
    } else {
        out_.counters.count_drop(DropReason::Malformed);
    }
}

void Server::update(Time now, WallTime wall_now) {
    if (wall_now_ != wall_now) {
        wall_now_ = wall_now;
        bans_.remove_expired(wall_now);
    }
    skip_idle_time(now);
    const Time earliest = std::max(next_tick_at_, now - max_catch_up + Ticks{1});
    out_.counters.ticks_skipped += static_cast<std::uint64_t>((earliest - next_tick_at_) / Ticks{1});
    // Deadlines are absolute, so that lateness in one tick does not add up over many.
    for (next_tick_at_ = earliest; next_tick_at_ <= now; next_tick_at_ += Ticks{1}) {
        out_.counters.tick_lateness.observe(now - next_tick_at_);
        if (now - next_tick_at_ >= Ticks{1}) {
            ++out_.counters.overruns;
        }
        tick(now);
    }
}

void Server::take_datagrams(std::vector<Datagram>& datagrams) {
    for (const Datagram& datagram : out_.datagrams) {
        out_.counters.sent.add(datagram);
    }
    datagrams.clear();
    std::swap(datagrams, out_.datagrams);
}

void Server::note_work(Time work) {
    out_.counters.tick_time.observe(work);
    relay_budget_.note_work(work);
}

void Server::configure(const ServerConfig& config, Time now) {
    WebPage page = std::move(config_.page);
    config_ = config;
    config_.page = std::move(page);
    apply_access_rules();
    rooms_.configure(config);
    for (auto session = sessions_.begin(); session != sessions_.end();) {
        session = remove_if_banned(session, now);
    }
}

std::chrono::seconds Server::drain(Time grace, std::string_view note, Time now) {
    const Drain before = drain_.value_or(Drain{Time::max(), ""});
    drain_ = {std::min(before.deadline, now + grace),
              note.empty() ? before.note : sanitize_text(note, max_chat_characters)};
    const auto left = std::chrono::ceil<std::chrono::seconds>(drain_->deadline - now);
    drain_->reminded = left <= last_call;
    out_.log({"draining; a second Ctrl-C or SIGTERM stops at once",
              {{"clients", std::ssize(sessions_)}, {"seconds", left.count()}}});
    announce(fmt::format("The server stops after this round, in {} s at the latest. {}", left.count(),
                         drain_->note));
    return left;
}

bool Server::cancel_drain() {
    if (drain_) {
        announce("The server is not stopping after all.");
    }
    return std::exchange(drain_, std::nullopt).has_value();
}

void Server::stop(Time now) {
    disconnect_if([](const Session& /*session*/) { return true; },
                  {DisconnectReason::ShutDown, drain_ ? drain_->note : ""}, now);
}

void Server::set_leaderboard(const LeaderboardKey& leaderboard_key, const Leaderboard& leaderboard) {
    for (const std::size_t index : rooms_.occupied()) {
        if (arena(index).leaderboard_key() == leaderboard_key) {
            rooms_[index].replicator.set_leaderboard(leaderboard);
        }
    }
}

void Server::refresh_leaderboards() {
    for (const std::size_t index : rooms_.occupied()) {
        out_.events.emplace_back(LeaderboardWanted{arena(index).leaderboard_key()});
    }
}

void Server::send_notice(const PublicKey& identity, std::string_view text) {
    if (const auto found = find_session(identity); found != sessions_.end()) {
        found->second.send_notice(text);
    }
}

ServerStatus Server::status() const {
    ServerStatus status;
    for (const std::size_t index : rooms_.listed()) {
        status.push_back(rooms_[index].status());
    }
    return status;
}

/// Returns the server's info, which counts the public arenas only.
ServerInfo Server::server_info(std::uint64_t nonce) const {
    ServerInfo server_info{nonce, instance_id_, sanitize_text(config_.name, max_info_characters), "", ""};
    const Arena* busiest = &arena(rooms_.open().front());
    for (const std::size_t index : rooms_.occupied()) {
        if (rooms_[index].code().empty()) {
            server_info.people += static_cast<std::uint32_t>(arena(index).people());
            if (arena(index).people() > busiest->people()) {
                busiest = &arena(index);
            }
        }
    }
    server_info.level = sanitize_text(busiest->rotation_entry().setup.level->name, max_info_characters);
    server_info.mode = busiest->rotation_entry().setup.mode->name;
    server_info.seats = server_info.people + static_cast<std::uint32_t>(drain_ ? 0 : rooms_.free_seats());
    server_info.is_in_lobby = busiest->is_in_lobby();
    server_info.needs_password = !config_.password.empty();
    return server_info;
}

void Server::apply_access_rules() {
    acceptor_.configure(config_.password, config_.limits_loopback);
    std::vector<BanEntry> configured;
    configured.reserve(config_.banned.size());
    for (const BanTarget& ban_target : config_.banned) {
        configured.push_back({.ban_target = ban_target});
    }
    bans_.replace(BanEntry::Source::Config, std::move(configured));
}

void Server::announce(const std::string& text) {
    for (const std::size_t index : rooms_.occupied()) {
        rooms_[index].chat.broadcast_admin(text);
    }
}

/// Skips the time for which the loop slept while nobody is on, which leaves nothing to catch up with.
void Server::skip_idle_time(Time now) {
    if (is_idle()) {
        next_tick_at_ = std::max(next_tick_at_, now);
    }
}

void Server::tick(Time now) {
    acceptor_.begin_tick(now);
    log_limiter_.begin_tick();
    flood_control_.prune(now);
    ServerCounters& counters = out_.counters;
    counters.packets_lost =
        std::max(counters.packets_lost + counters.packets_arrived, counters.packets_expected) -
        counters.packets_arrived;
    if (drain_ && drain_->deadline - now <= last_call && !drain_->reminded) {
        drain_->reminded = true;
        announce(fmt::format("The server stops in {} s.", last_call.count()));
    }
    reap_sessions(now);
    if (next_tick_at_ % 1s < Ticks{1}) {
        sample_pings(now);
    }
    relay_budget_.begin_tick(counters.sent, config_.uplink_mbits, now);
    for (const std::size_t index : rooms_.occupied()) {
        rooms_[index].tick(now, wall_now_, relay_budget_, out_);
    }
    counters.relay_clients = relay_budget_.granted();
    counters.relay_clients_shed = relay_budget_.shed();
}

void Server::sample_pings(Time now) {
    for (const auto& [id, session] : sessions_) {
        if (const auto ping = session.ping(); ping && !session.is_away(now)) {
            out_.counters.ping.observe(*ping);
        }
    }
}

/// Removes the clients that disconnected, timed out, or were voted out or removed, and those in arenas that a
/// drain has done with.
void Server::reap_sessions(Time now) {
    std::vector<SessionId> ended;
    std::set<PlayerId> voted_out;
    std::set<PlayerId> removed;
    std::set<std::size_t> drained;
    for (const std::size_t index : rooms_.occupied()) {
        Room& room = rooms_[index];
        for (const Session* session : room.sessions) {
            if (session->ended(now)) {
                ended.push_back(session->id());
            }
        }
        // They may have left while the vote was open. The ban holds all the same.
        if (const auto player_id = room.count_votes()) {
            flood_control_.ban(*voted_out.insert(*player_id).first, now);
        }
        for (const PlayerId player_id : room.take_removed()) {
            flood_control_.ban_from_arena(player_id, room.code(), now);
            removed.insert(player_id);
        }
        if (drain_ && (now >= drain_->deadline || !is_worth_waiting_for(room.arena))) {
            drained.insert(index);
        }
    }
    for (const SessionId id : ended) {
        const auto session = sessions_.find(id);
        remove(session, *session->second.ended(now), now);
    }
    if (!voted_out.empty()) {
        disconnect_if([&](const Session& session) { return voted_out.contains(session.player_id()); },
                      {DisconnectReason::VotedOut}, now);
    }
    if (!removed.empty()) {
        disconnect_if([&](const Session& session) { return removed.contains(session.player_id()); },
                      {DisconnectReason::Removed}, now);
    }
    if (!drained.empty()) {
        disconnect_if([&](const Session& session) { return drained.contains(session.seats().arena); },
                      {DisconnectReason::ShutDown, drain_->note}, now);
    }
}

} // namespace marble::server
