#include "server/core/server.h"

#include "common/text/names.h"

#include <fmt/core.h>

#include <algorithm>

namespace marble {
namespace {

using namespace std::chrono_literals;

/// While draining: long enough to see who won, and to hear that it was saved.
constexpr Ticks last_results_time = 3s;
constexpr std::chrono::seconds last_call{8};

bool is_worth_waiting_for(const Arena& arena) {
    const Round& round = arena.round();
    return arena.has_anyone_connected() &&
           (round.phase == Phase::Playing ||
            (round.phase == Phase::Results && round.phase_age < last_results_time));
}

} // namespace

Server::Server(const ServerConfig& config, const Entropy& entropy, Time now)
    : config_(config), entropy_(entropy), door_{config.key.value_or(entropy_.secret()), entropy_.fork()},
      tag_key_(entropy_.secret()), advert_id_(entropy_.number()),
      complaints_({.per_tick = 1, .burst = 10, .interval = 10s}, entropy_.number()),
      hall_(config, entropy_.fork()), next_tick_at_(now + Ticks{1}) {
    door_.configure(config.password, config.limits_loopback);
}

void Server::receive(const Datagram& datagram, Time now) {
    out_.counters.received.add(datagram);
    if (const auto id = session_of(datagram.bytes)) {
        const auto found = sessions_.find(*id);
        if (found == sessions_.end()) {
            out_.counters.refuse(Refusal::UnknownSession);
            return;
        }
        Session& session = found->second;
        const Address before = session.peer();
        if (const auto request = session.receive(datagram, now, out_)) {
            grant(*request, session, now);
        }
        if (session.peer() != before) {
            remove_if_banned(found, now);
        }
    } else if (const auto greeting = read_greeting(datagram.bytes)) {
        if (const auto* query = greeting->message ? std::get_if<Query>(&*greeting->message) : nullptr) {
            door_.advertise([&] { return advert(query->nonce); }, datagram, now, out_);
            return;
        }
        const auto is_taken = [this](SessionId other) { return sessions_.contains(other); };
        if (auto visitor = door_.receive(*greeting, datagram, now, is_taken, out_)) {
            admit(*visitor, datagram, now);
        }
    } else {
        out_.counters.refuse(Refusal::Malformed);
    }
}

void Server::update(Time now) {
    skip_idle_time(now);
    const Time earliest = std::max(next_tick_at_, now - max_catch_up + Ticks{1});
    out_.counters.ticks_skipped += static_cast<std::uint64_t>((earliest - next_tick_at_) / Ticks{1});
    // Deadlines are absolute, so that lateness in one tick does not add up over many.
    for (next_tick_at_ = earliest; next_tick_at_ <= now; next_tick_at_ += Ticks{1}) {
        out_.counters.tick_lateness.observe(now - next_tick_at_);
        out_.counters.overruns += now - next_tick_at_ >= Ticks{1} ? 1U : 0U;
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

void Server::configure(const ServerConfig& config, Time now) {
    config_ = config;
    door_.configure(config.password, config.limits_loopback);
    hall_.configure(config);
    for (auto session = sessions_.begin(); session != sessions_.end();) {
        session = remove_if_banned(session, now);
    }
}

std::chrono::seconds Server::drain(Time grace, std::string_view note, Time now) {
    const Drain before = drain_.value_or(Drain{Time::max(), ""});
    drain_ = {std::min(before.deadline, now + grace),
              note.empty() ? before.note : clean_name(note, max_chat_characters)};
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
    dismiss_if([](const Session& /*session*/) { return true; },
               {Reason::ShutDown, drain_ ? drain_->note : ""}, now);
}

void Server::show(const Course& course, const Leaderboard& leaderboard) {
    for (const std::size_t index : hall_.occupied()) {
        if (arena(index).fixture().course() == course) {
            hall_[index].bulletin.show(leaderboard);
        }
    }
}

void Server::whisper(const PublicKey& identity, std::string_view text) {
    if (const auto found = find_session(identity); found != sessions_.end()) {
        found->second.whisper(text);
    }
}

ServerStatus Server::status() const {
    ServerStatus status;
    for (const std::size_t index : hall_.listed()) {
        status.push_back(hall_[index].status());
    }
    return status;
}

/// Of the public arenas only.
Advert Server::advert(std::uint64_t nonce) const {
    Advert advert{nonce, advert_id_, clean_name(config_.name, max_advert_characters), "", ""};
    const Arena* busiest = &arena(hall_.open().front());
    for (const std::size_t index : hall_.occupied()) {
        if (hall_[index].code().empty()) {
            advert.people += static_cast<std::uint32_t>(arena(index).people());
            busiest = arena(index).people() > busiest->people() ? &arena(index) : busiest;
        }
    }
    advert.level = clean_name(busiest->setup().level->name, max_advert_characters);
    advert.mode = busiest->setup().mode->name;
    advert.seats = advert.people + static_cast<std::uint32_t>(drain_ ? 0 : hall_.room());
    advert.needs_password = !config_.password.empty();
    return advert;
}

void Server::announce(const std::string& text) {
    for (const std::size_t index : hall_.occupied()) {
        hall_[index].forum.proclaim(text);
    }
}

/// The shell may sleep while nobody is on, which leaves nothing to catch up with.
void Server::skip_idle_time(Time now) {
    next_tick_at_ = is_idle() ? std::max(next_tick_at_, now) : next_tick_at_;
}

void Server::tick(Time now) {
    door_.begin_tick(now);
    complaints_.begin_tick();
    manners_.tidy(now);
    ServerCounters& counters = out_.counters;
    counters.packets_lost =
        std::max(counters.packets_lost + counters.packets_arrived, counters.packets_expected) -
        counters.packets_arrived;
    if (drain_ && drain_->deadline - now <= last_call && !std::exchange(drain_->reminded, true)) {
        announce(fmt::format("The server stops in {} s.", last_call.count()));
    }
    see_off_leavers(now);
    if (next_tick_at_ % 1s < Ticks{1}) {
        sample_pings(now);
    }
    for (const std::size_t index : hall_.occupied()) {
        hall_[index].tick(now, sanctions_.today(), out_);
    }
}

void Server::sample_pings(Time now) {
    for (const auto& [id, session] : sessions_) {
        if (const auto ping = session.ping(); ping && !session.is_away(now)) {
            out_.counters.ping.observe(*ping);
        }
    }
}

/// Those who said goodbye, timed out or were voted out, and the arenas that a drain has done with.
void Server::see_off_leavers(Time now) {
    std::vector<SessionId> ended;
    std::set<Tag> voted_out;
    std::set<std::size_t> drained;
    for (const std::size_t index : hall_.occupied()) {
        Table& table = hall_[index];
        for (const Session* session : table.sessions) {
            if (session->ended(now)) {
                ended.push_back(session->id());
            }
        }
        // They may have left while the vote was open. The ban holds all the same.
        if (const auto tag = table.forum.count_votes(table.arena)) {
            manners_.ban(*voted_out.insert(*tag).first, now);
        }
        if (drain_ && (now >= drain_->deadline || !is_worth_waiting_for(table.arena))) {
            drained.insert(index);
        }
    }
    for (const SessionId id : ended) {
        const auto session = sessions_.find(id);
        remove(session, *session->second.ended(now), now);
    }
    if (!voted_out.empty()) {
        dismiss_if([&](const Session& session) { return voted_out.contains(session.tag()); },
                   {Reason::VotedOut}, now);
    }
    if (!drained.empty()) {
        dismiss_if([&](const Session& session) { return drained.contains(session.seats().arena); },
                   {Reason::ShutDown, drain_->note}, now);
    }
}

} // namespace marble
