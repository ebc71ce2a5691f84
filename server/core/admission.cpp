// The part of `Server` that decides who gets in, and sees people out.
#include "server/core/server.h"

#include <algorithm>

namespace marble {
namespace {

/// So that one household cannot take them all.
constexpr std::size_t private_arenas_per_address = 2;

std::string name_of(Reason reason) {
    return std::string{reason_names[static_cast<std::size_t>(reason)]};
}

} // namespace

std::vector<Patron> Server::patrons(Time now) const {
    std::vector<Patron> patrons;
    for (const auto& [id, session] : sessions_) {
        patrons.push_back(patron(session, now));
    }
    std::ranges::sort(patrons, {}, &Patron::number);
    patrons.insert(patrons.end(), departed_.begin(), departed_.end());
    return patrons;
}

std::size_t Server::expel(const Subject& subject, const Goodbye& goodbye, Time now) {
    return dismiss_if(
        [&](const Session& session) { return applies_to(subject, session.identity(), session.peer()); },
        goodbye, now);
}

Tag Server::tag_of(const PublicKey& identity) const {
    return first_64_bits(keyed_hash(tag_key_, identity)) | 1U;
}

Server::Sessions::iterator Server::find_session(const PublicKey& identity) {
    return std::ranges::find_if(sessions_,
                                [&](const auto& entry) { return entry.second.identity() == identity; });
}

Patron Server::patron(const Session& session, Time now) const {
    const Seats& seats = session.seats();
    Patron patron{
        seats.number,        session.identity(),
        session.peer(),      {},
        seats.arena,         std::chrono::round<std::chrono::milliseconds>(session.ping().value_or(Time{})),
        session.is_away(now)};
    for (const Slot slot : seats.slots) {
        patron.names.push_back(arena(seats.arena).name(slot));
    }
    return patron;
}

void Server::admit(Visitor& visitor, const Datagram& datagram, Time now) {
    skip_idle_time(now);
    if (const auto objection = objection_to(visitor, datagram.peer, now)) {
        turn_away(visitor, *objection, datagram, now);
    } else if (const auto kept = reclaim_seats(visitor, now)) {
        welcome(visitor, datagram, *kept, true, now);
    } else if (drain_) {
        turn_away(visitor, {Reason::Draining, drain_->note}, datagram, now);
    } else if (const auto place = find_place(visitor.request, datagram.peer);
               std::holds_alternative<Reason>(place)) {
        turn_away(visitor, {std::get<Reason>(place)}, datagram, now);
    } else {
        ++out_.counters.joins;
        welcome(visitor, datagram,
                hall_.seat(std::get<std::size_t>(place), visitor, tag_of(visitor.identity)), false, now);
    }
}

bool Server::is_listed_as_banned(const PublicKey& identity, const Address& address) const {
    return std::ranges::any_of(
        config_.banned, [&](const Subject& subject) { return applies_to(subject, identity, address); });
}

std::optional<Goodbye> Server::objection_to(const Visitor& visitor, const Address& address, Time now) const {
    if (const Sanction* ban = sanctions_.find(Sanction::Kind::Ban, visitor.identity, address)) {
        return Goodbye{Reason::Banned, describe(*ban, sanctions_.today())};
    }
    if (is_listed_as_banned(visitor.identity, address)) {
        return Goodbye{Reason::Banned};
    }
    if (manners_.is_banned(tag_of(visitor.identity), now)) {
        return Goodbye{Reason::VotedOut};
    }
    return visitor.knows_password ? std::nullopt : std::optional{Goodbye{Reason::WrongPassword}};
}

/// Ends the session that this identity already has, if any, and hands on its seats if they are what is
/// wanted.
std::optional<Seats> Server::reclaim_seats(const Visitor& visitor, Time now) {
    const auto old = find_session(visitor.identity);
    if (old == sessions_.end()) {
        return std::nullopt;
    }
    old->second.send_goodbye({Reason::Replaced}, now, out_);
    Seats seats = old->second.seats();
    Table& table = hall_[seats.arena];
    const ArenaChoice& choice = visitor.request.arena;
    const bool wants_elsewhere =
        choice.code.empty() ? choice.opens && table.code().empty() : choice.code != table.code();
    if (wants_elsewhere || seats.slots.size() != visitor.request.names.size()) {
        remove(old, name_of(Reason::Replaced), now);
        return std::nullopt;
    }
    forget(old);
    for (const Slot slot : seats.slots) {
        table.arena.set_watching(slot, visitor.request.watching);
    }
    return seats;
}

std::variant<std::size_t, Reason> Server::find_place(const JoinRequest& request, const Address& address) {
    if (config_.limits_loopback || !is_loopback(address)) {
        std::size_t players = request.names.size();
        std::set<std::string> codes;
        for (const auto& [id, session] : sessions_) {
            if (std::ranges::equal(network_of(session.peer()), network_of(address))) {
                players += session.seats().slots.size();
                codes.insert(hall_[session.seats().arena].code());
            }
        }
        codes.erase("");
        const bool hoards = request.arena.opens && !codes.contains(request.arena.code) &&
                            codes.size() >= private_arenas_per_address;
        if (hoards || players > config_.players_per_address) {
            return Reason::AddressFull;
        }
    }
    return hall_.find_place(request.arena, request.names.size());
}

void Server::welcome(const Visitor& visitor, const Datagram& datagram, const Seats& seats, bool resumed,
                     Time now) {
    Table& table = hall_[seats.arena];
    Session& session = sessions_
                           .try_emplace(visitor.channel.id(), visitor, tag_of(visitor.identity), datagram,
                                        seats, table.arena.round().tick.next(), entropy_.secret(), now)
                           .first->second;
    table.sessions.push_back(&session);
    session.tell(shared(Welcome{seats.slots, resumed, table.code()}));
    session.told.forum = table.forum.messages();
    log(resumed ? "player is back" : "player joined", session,
        {{"address", datagram.peer}, {"identity", to_hex(visitor.identity)}});
    for (std::size_t line = 0; !resumed && line < config_.motd.size(); ++line) {
        session.whisper(config_.motd[line]);
    }
    if (visitor.identity == config_.host) {
        table.arena.host_has_come();
    } else if (table.arena.waits_for_host()) {
        session.whisper("Waiting for the host to enter the game.");
    }
}

void Server::turn_away(Visitor& visitor, const Goodbye& goodbye, const Datagram& datagram, Time now) {
    door_.turn_away(visitor, goodbye, datagram, out_);
    if (complaints_.take(datagram.peer, now)) {
        out_.log({"player turned away",
                  {{"why", name_of(goodbye.reason)},
                   {"address", datagram.peer},
                   {"identity", to_hex(visitor.identity)}}});
    }
}

std::size_t Server::dismiss_if(const std::function<bool(const Session&)>& chosen, const Goodbye& goodbye,
                               Time now) {
    const std::size_t before = sessions_.size();
    for (auto entry = sessions_.begin(); entry != sessions_.end();) {
        if (chosen(entry->second)) {
            entry->second.send_goodbye(goodbye, now, out_);
            entry = remove(entry, name_of(goodbye.reason), now);
        } else {
            ++entry;
        }
    }
    return before - sessions_.size();
}

Server::Sessions::iterator Server::remove(Sessions::iterator session, std::string_view why, Time now) {
    log("player left", session->second, {{"why", std::string{why}}});
    departed_.emplace_front(patron(session->second, now)).arena.reset();
    departed_.resize(std::min(departed_.size(), remembered_patrons));
    const Seats seats = session->second.seats();
    const auto next = forget(session);
    hall_.unseat(seats, out_);
    return next;
}

/// Its seats stay taken.
Server::Sessions::iterator Server::forget(Sessions::iterator session) {
    std::erase(hall_[session->second.seats().arena].sessions, &session->second);
    return sessions_.erase(session);
}

void Server::log(const std::string& message, const Session& session, const std::vector<Fact>& more) {
    const Seats& seats = session.seats();
    for (const Slot slot : seats.slots) {
        LogLine line{message,
                     {arena_fact(seats.arena),
                      {"number", static_cast<std::int64_t>(seats.number)},
                      {"name", arena(seats.arena).name(slot)}}};
        line.facts.insert(line.facts.end(), more.begin(), more.end());
        out_.log(std::move(line));
    }
}

} // namespace marble
