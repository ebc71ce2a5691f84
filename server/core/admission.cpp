// The part of `Server` that decides who gets in, and sees people out.
#include "common/text/names.h"
#include "server/core/access_control.h"
#include "server/core/server.h"

#include <algorithm>

namespace marble::server {
namespace {

std::string name_of(DisconnectReason reason) {
    return std::string{disconnect_reason_names[static_cast<std::size_t>(reason)]};
}

bool is_elsewhere(const ArenaChoice& choice, const Room& room) {
    if (!choice.name.empty() && name_key(choice.name) != name_key(room.name())) {
        return true;
    }
    return choice.code.empty() ? choice.opens && room.code().empty() : choice.code != room.code();
}

} // namespace

std::vector<ClientInfo> Server::clients(Time now) const {
    std::vector<ClientInfo> clients;
    for (const auto& [id, session] : sessions_) {
        clients.push_back(client_info(session, now));
    }
    std::ranges::sort(clients, {}, &ClientInfo::number);
    clients.insert(clients.end(), departed_.begin(), departed_.end());
    return clients;
}

std::size_t Server::kick(const BanTarget& ban_target, const Disconnect& disconnect, Time now) {
    return disconnect_if([&](const Session& session) { return applies_to(ban_target, session.client()); },
                         disconnect, now);
}

PlayerId Server::player_id_of(const PublicKey& identity) const {
    return first_64_bits(keyed_hash(player_id_key_, identity)) | 1U;
}

Server::Sessions::iterator Server::find_session(const PublicKey& identity) {
    return std::ranges::find_if(sessions_,
                                [&](const auto& entry) { return entry.second.identity() == identity; });
}

ClientInfo Server::client_info(const Session& session, Time now) const {
    const SeatAssignment& seats = session.seats();
    ClientInfo client_info{seats.number,
                           session.client(),
                           {},
                           seats.arena,
                           std::chrono::round<std::chrono::milliseconds>(session.ping().value_or(Time{})),
                           session.is_away(now)};
    const ArenaStatus status = arena(seats.arena).status();
    for (const Slot slot : seats.slots) {
        client_info.names.push_back(arena(seats.arena).name(slot));
        client_info.players.push_back(*std::ranges::find(status.players, slot, &PlayerStatus::slot));
    }
    return client_info;
}

void Server::admit(PendingClient& pending, const Datagram& datagram, Time now) {
    skip_idle_time(now);
    const auto old = find_session(pending.identity);
    const SeatAssignment* held = old != sessions_.end() ? &old->second.seats() : nullptr;
    const bool resumes = held != nullptr && matches_request(*held, pending.request);
    // Everything is decided before the old session is touched, so that a refused join changes nothing.
    std::optional<Disconnect> rejection = check_admission(pending, datagram.peer, now);
    if (!rejection && (!resumes || held->slots.size() < pending.request.names.size())) {
        rejection = check_capacity(pending.request, datagram.peer, held);
    }
    if (rejection) {
        reject(pending, *rejection, datagram, now);
        return;
    }
    if (held != nullptr) {
        old->second.send_disconnect({DisconnectReason::Replaced}, now, out_);
    }
    if (resumes) {
        SeatAssignment seats = *held;
        forget(old);
        change_party(seats, pending);
        for (const Slot slot : seats.slots) {
            rooms_[seats.arena].arena.set_spectating(slot, pending.request.spectating);
        }
        welcome(pending, datagram, seats, true, now);
        return;
    }
    if (held != nullptr) {
        const bool moves = is_elsewhere(pending.request.arena, rooms_[held->arena]);
        remove(old, moves ? "moved" : name_of(DisconnectReason::Replaced), now);
    }
    // This fails only if the arena was beyond the limits of a reload, and has gone with the old seats.
    const auto place = rooms_.find_place(pending.request.arena, pending.request.names.size());
    if (const DisconnectReason* reason = std::get_if<DisconnectReason>(&place)) {
        reject(pending, {*reason}, datagram, now);
        return;
    }
    ++out_.counters.joins;
    welcome(pending, datagram,
            rooms_.seat(std::get<std::size_t>(place), pending, player_id_of(pending.identity), datagram.peer),
            false, now);
}

Server::Sessions::iterator Server::remove_if_banned(Sessions::iterator session, Time now) {
    const auto ban = find_ban(session->second.client(), bans_, wall_now_);
    if (!ban) {
        return std::next(session);
    }
    session->second.send_disconnect(*ban, now, out_);
    return remove(session, name_of(DisconnectReason::Banned), now);
}

std::optional<Disconnect> Server::check_admission(const PendingClient& pending, const Address& address,
                                                  Time now) const {
    if (auto ban = find_ban({pending.identity, address}, bans_, wall_now_)) {
        return ban;
    }
    if (flood_control_.is_banned(player_id_of(pending.identity), now)) {
        return Disconnect{DisconnectReason::VotedOut};
    }
    if (flood_control_.is_banned_from_arena(player_id_of(pending.identity), pending.request.arena.code,
                                            now)) {
        return Disconnect{DisconnectReason::Removed};
    }
    return pending.knows_password ? std::nullopt : std::optional{Disconnect{DisconnectReason::WrongPassword}};
}

/// Returns true if the seats that an identity still holds are what its new request asks for. In a lobby, the
/// number of players at its screen may change.
bool Server::matches_request(const SeatAssignment& seats, const JoinRequest& request) const {
    const Room& room = rooms_[seats.arena];
    const bool fits = room.arena.is_in_lobby()
                          ? request.names.size() <= seats.slots.size() + room.arena.free_seats()
                          : request.names.size() == seats.slots.size();
    return fits && !is_elsewhere(request.arena, room);
}

/// Seats the players who have come to a client's screen, or sees off those who have left it.
void Server::change_party(SeatAssignment& seats, const PendingClient& pending) {
    const std::size_t before = seats.slots.size();
    for (std::size_t guest = pending.request.names.size(); guest < before; ++guest) {
        out_.events.emplace_back(
            PlayerLeft{seats.arena, arena(seats.arena).name(seats.slots[guest]), "quit"});
    }
    rooms_.fit_seats(seats, pending, player_id_of(pending.identity));
    for (std::size_t guest = before; guest < seats.slots.size(); ++guest) {
        out_.events.emplace_back(PlayerJoined{seats.arena, arena(seats.arena).name(seats.slots[guest])});
    }
}

/// Returns why the server has no room for the request. `given_up` is the seats that this identity would leave
/// for the new ones, or null.
std::optional<Disconnect> Server::check_capacity(const JoinRequest& request, const Address& address,
                                                 const SeatAssignment* given_up) const {
    if (drain_) {
        return Disconnect{DisconnectReason::Draining, drain_->note};
    }
    AddressQuota quota{address};
    for (const auto& [id, session] : sessions_) {
        if (const SeatAssignment& seats = session.seats(); &seats != given_up) {
            quota.count(seats.origin, seats.slots.size(), rooms_[seats.arena].code());
        }
    }
    if (!quota.allows(request, config_)) {
        return Disconnect{DisconnectReason::AddressFull};
    }
    const auto reason = rooms_.check_place(request.arena, request.names.size(), given_up);
    return reason ? std::optional{Disconnect{*reason}} : std::nullopt;
}

void Server::welcome(const PendingClient& pending, const Datagram& datagram, const SeatAssignment& seats,
                     bool resumed, Time now) {
    Room& room = rooms_[seats.arena];
    Session& session = sessions_
                           .try_emplace(pending.channel.id(), pending, player_id_of(pending.identity),
                                        datagram, seats, room.arena.clock().next(), csprng_.fork(), now)
                           .first->second;
    room.sessions.push_back(&session);
    session.send_reliable(shared(Welcome{seats.slots, resumed, room.code(), config_.page}));
    session.sent.chat_lines = room.chat.total_lines();
    log(resumed ? "player is back" : "player joined", session,
        {{"address", datagram.peer},
         {"identity", to_hex(pending.identity)},
         {"transport", std::string{transport_name(datagram.peer.transport)}}});
    if (!resumed) {
        for (const Slot slot : seats.slots) {
            out_.events.emplace_back(PlayerJoined{seats.arena, room.arena.name(slot)});
        }
        for (const std::string& line : config_.motd) {
            session.send_notice(line);
        }
        if (!room.name().empty() && config_.named_arenas.size() > 1) {
            session.send_notice("You are in " + room.name() + ". The menu lists the other arenas.");
        }
    }
}

void Server::reject(PendingClient& pending, const Disconnect& disconnect, const Datagram& datagram,
                    Time now) {
    acceptor_.reject(pending, disconnect, datagram, out_);
    if (log_limiter_.try_acquire(datagram.peer, now)) {
        out_.log({"player turned away",
                  {{"why", name_of(disconnect.reason)},
                   {"address", datagram.peer},
                   {"identity", to_hex(pending.identity)}}});
    }
}

std::size_t Server::disconnect_if(const std::function<bool(const Session&)>& chosen,
                                  const Disconnect& disconnect, Time now) {
    const std::size_t before = sessions_.size();
    for (auto entry = sessions_.begin(); entry != sessions_.end();) {
        if (chosen(entry->second)) {
            entry->second.send_disconnect(disconnect, now, out_);
            entry = remove(entry, name_of(disconnect.reason), now);
        } else {
            ++entry;
        }
    }
    return before - sessions_.size();
}

Server::Sessions::iterator Server::remove(Sessions::iterator session, std::string_view why, Time now) {
    log("player left", session->second, {{"why", std::string{why}}});
    departed_.emplace_front(client_info(session->second, now)).arena.reset();
    departed_.resize(std::min(departed_.size(), max_departed_clients));
    const SeatAssignment seats = session->second.seats();
    for (const Slot slot : seats.slots) {
        out_.events.emplace_back(PlayerLeft{seats.arena, arena(seats.arena).name(slot), std::string{why}});
    }
    const auto next = forget(session);
    rooms_.unseat(seats, out_);
    return next;
}

/// Its seats stay taken.
Server::Sessions::iterator Server::forget(Sessions::iterator session) {
    std::erase(rooms_[session->second.seats().arena].sessions, &session->second);
    return sessions_.erase(session);
}

void Server::log(const std::string& message, const Session& session, const std::vector<LogField>& more) {
    const SeatAssignment& seats = session.seats();
    for (const Slot slot : seats.slots) {
        LogLine line{message,
                     {arena_field(seats.arena),
                      {"number", static_cast<std::int64_t>(seats.number)},
                      {"name", arena(seats.arena).name(slot)}}};
        line.fields.insert(line.fields.end(), more.begin(), more.end());
        out_.log(std::move(line));
    }
}

} // namespace marble::server
