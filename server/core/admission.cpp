// The part of `Server` that decides who gets in, and sees people out.
#include "server/core/access_control.h"
#include "server/core/server.h"

#include <algorithm>

namespace marble {
namespace {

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
    return dismiss_if([&](const Session& session) { return applies_to(subject, session.client()); }, goodbye,
                      now);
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
    Patron patron{seats.number,
                  session.client(),
                  {},
                  seats.arena,
                  std::chrono::round<std::chrono::milliseconds>(session.ping().value_or(Time{})),
                  session.is_away(now)};
    for (const Slot slot : seats.slots) {
        patron.names.push_back(arena(seats.arena).name(slot));
    }
    return patron;
}

void Server::admit(Visitor& visitor, const Datagram& datagram, Time now) {
    skip_idle_time(now);
    const auto old = find_session(visitor.identity);
    const Seats* held = old != sessions_.end() ? &old->second.seats() : nullptr;
    const bool resumes = held != nullptr && suits(*held, visitor.request);
    // Everything is decided before the old session is touched, so that a refused join changes nothing.
    std::optional<Goodbye> objection = objection_to(visitor, datagram.peer, now);
    if (!objection && !resumes) {
        objection = objection_to_new_seats(visitor.request, datagram.peer, held);
    }
    if (objection) {
        turn_away(visitor, *objection, datagram, now);
        return;
    }
    if (held != nullptr) {
        old->second.send_goodbye({Reason::Replaced}, now, out_);
    }
    if (resumes) {
        const Seats seats = *held;
        forget(old);
        for (const Slot slot : seats.slots) {
            hall_[seats.arena].arena.set_watching(slot, visitor.request.watching);
        }
        welcome(visitor, datagram, seats, true, now);
        return;
    }
    if (held != nullptr) {
        remove(old, name_of(Reason::Replaced), now);
    }
    // This fails only if the arena was beyond the limits of a reload, and has gone with the old seats.
    const auto place = hall_.find_place(visitor.request.arena, visitor.request.names.size());
    if (const Reason* reason = std::get_if<Reason>(&place)) {
        turn_away(visitor, {*reason}, datagram, now);
        return;
    }
    ++out_.counters.joins;
    welcome(visitor, datagram,
            hall_.seat(std::get<std::size_t>(place), visitor, tag_of(visitor.identity), datagram.peer), false,
            now);
}

Server::Sessions::iterator Server::remove_if_banned(Sessions::iterator session, Time now) {
    const auto ban = find_ban(session->second.client(), sanctions_, config_);
    if (!ban) {
        return std::next(session);
    }
    session->second.send_goodbye(*ban, now, out_);
    return remove(session, name_of(Reason::Banned), now);
}

std::optional<Goodbye> Server::objection_to(const Visitor& visitor, const Address& address, Time now) const {
    if (auto ban = find_ban({visitor.identity, address}, sanctions_, config_)) {
        return ban;
    }
    if (manners_.is_banned(tag_of(visitor.identity), now)) {
        return Goodbye{Reason::VotedOut};
    }
    return visitor.knows_password ? std::nullopt : std::optional{Goodbye{Reason::WrongPassword}};
}

/// Returns true if the seats that an identity still holds are what its new request asks for.
bool Server::suits(const Seats& seats, const JoinRequest& request) const {
    const std::string& code = hall_[seats.arena].code();
    const ArenaChoice& choice = request.arena;
    const bool wants_elsewhere = choice.code.empty() ? choice.opens && code.empty() : choice.code != code;
    return !wants_elsewhere && seats.slots.size() == request.names.size();
}

/// `given_up` is the seats that this identity would leave for the new ones, or null.
std::optional<Goodbye> Server::objection_to_new_seats(const JoinRequest& request, const Address& address,
                                                      const Seats* given_up) const {
    if (drain_) {
        return Goodbye{Reason::Draining, drain_->note};
    }
    AddressQuota quota{address};
    for (const auto& [id, session] : sessions_) {
        if (const Seats& seats = session.seats(); &seats != given_up) {
            quota.count(seats.origin, seats.slots.size(), hall_[seats.arena].code());
        }
    }
    if (!quota.allows(request, config_)) {
        return Goodbye{Reason::AddressFull};
    }
    const auto reason = hall_.refusal(request.arena, request.names.size(), given_up);
    return reason ? std::optional{Goodbye{*reason}} : std::nullopt;
}

void Server::welcome(const Visitor& visitor, const Datagram& datagram, const Seats& seats, bool resumed,
                     Time now) {
    Table& table = hall_[seats.arena];
    Session& session = sessions_
                           .try_emplace(visitor.channel.id(), visitor, tag_of(visitor.identity), datagram,
                                        seats, table.arena.round().tick.next(), entropy_.fork(), now)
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
