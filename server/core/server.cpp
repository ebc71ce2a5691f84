#include "server/core/server.h"

#include <fmt/core.h>

#include <algorithm>

namespace marble {

Server::Server(const ServerConfig& config, const Secret& seed, Time now)
    : players_per_address_(config.players_per_address), entropy_(seed),
      door_{config.key.value_or(entropy_.secret()), config.password, entropy_.secret()},
      next_tick_at_(now + Ticks{1}) {
    for (std::size_t index = 0; index < config.arenas; ++index) {
        tables_.push_back({Arena{config, entropy_.number()}});
    }
}

void Server::receive(const Datagram& datagram, Time now) {
    if (const auto id = session_of(datagram.bytes)) {
        if (const auto found = sessions_.find(*id); found != sessions_.end()) {
            Session& session = found->second;
            session.receive(datagram, arena(session.seats().arena).round().tick.next(), now, datagrams_);
        }
    } else if (const auto greeting = read_greeting(datagram.bytes)) {
        const auto is_taken = [this](SessionId other) { return sessions_.contains(other); };
        if (auto visitor = door_.receive(*greeting, datagram, now, is_taken, datagrams_)) {
            admit(*visitor, datagram, now);
        }
    }
}

void Server::update(Time now) {
    next_tick_at_ = std::max(next_tick_at_, now - max_catch_up + Ticks{1});
    // Deadlines are absolute, so that lateness in one tick does not add up over many.
    for (; next_tick_at_ <= now; next_tick_at_ += Ticks{1}) {
        tick(now);
    }
}

void Server::stop(Time now) {
    for (auto& [id, session] : sessions_) {
        session.send_goodbye(Reason::ShutDown, now, datagrams_);
    }
}

ServerStatus Server::status() const {
    ServerStatus status;
    for (const Table& table : tables_) {
        status.push_back(table.arena.status());
    }
    return status;
}

void Server::admit(Visitor& visitor, const Datagram& datagram, Time now) {
    if (!visitor.knows_password) {
        log_.emplace_back("someone was turned away: wrong or missing password");
        door_.turn_away(visitor, Reason::WrongPassword, datagram, datagrams_);
        return;
    }
    std::optional<Seats> seats = reclaim_seats(visitor, now);
    if (!seats && !is_loopback(datagram.peer) &&
        players_from(datagram.peer) + visitor.names.size() > players_per_address_) {
        log_.emplace_back("someone was turned away: their address has reached --max-per-address");
        door_.turn_away(visitor, Reason::AddressFull, datagram, datagrams_);
        return;
    }
    seats = seats ? seats : find_seats(visitor);
    if (!seats) {
        log_.emplace_back("someone was turned away: the server is full");
        door_.turn_away(visitor, Reason::Full, datagram, datagrams_);
        return;
    }
    sessions_.try_emplace(visitor.channel.id(), visitor, datagram, std::move(*seats), entropy_.secret(), now);
}

/// Ends the session that this identity already has, if any, and hands on its seats.
std::optional<Seats> Server::reclaim_seats(const Visitor& visitor, Time now) {
    const auto old = std::find_if(sessions_.begin(), sessions_.end(), [&](const auto& entry) {
        return entry.second.identity() == visitor.identity;
    });
    if (old == sessions_.end()) {
        return std::nullopt;
    }
    const Seats seats = old->second.seats();
    old->second.send_goodbye(Reason::Replaced, now, datagrams_);
    sessions_.erase(old);
    if (seats.slots.size() != visitor.names.size()) {
        free_seats(seats, "left");
        return std::nullopt;
    }
    log(seats, "is back");
    return Seats{seats.arena, seats.slots, true};
}

/// In the fullest arena with room, since people come to play with people.
std::optional<Seats> Server::find_seats(const Visitor& visitor) {
    const auto appeal = [&](const Table& table) {
        return std::pair{table.arena.has_room_for(visitor.names.size()), table.arena.people()};
    };
    const auto table = std::max_element(tables_.begin(), tables_.end(), [&](const Table& a, const Table& b) {
        return appeal(a) < appeal(b);
    });
    if (!appeal(*table).first) {
        return std::nullopt;
    }
    Seats seats{static_cast<std::size_t>(table - tables_.begin()), {}};
    for (const std::string& name : visitor.names) {
        seats.slots.push_back(table->arena.seat(name));
    }
    log(seats, "joined");
    return seats;
}

std::size_t Server::players_from(const Address& address) const {
    std::size_t players = 0;
    for (const auto& [id, session] : sessions_) {
        players += std::ranges::equal(network_of(session.peer()), network_of(address))
                       ? session.seats().slots.size()
                       : 0;
    }
    return players;
}

void Server::free_seats(const Seats& seats, std::string_view why) {
    log(seats, why);
    for (const Slot slot : seats.slots) {
        tables_[seats.arena].arena.unseat(slot);
    }
}

void Server::log(const Seats& seats, std::string_view what) {
    for (const Slot slot : seats.slots) {
        log_.push_back(
            fmt::format("arena {}: \"{}\" {}", seats.arena + 1, arena(seats.arena).name(slot), what));
    }
}

void Server::tick(Time now) {
    door_.begin_tick(now);
    drop_ended_sessions(now);
    for (auto& [id, session] : sessions_) {
        session.steer(tables_[session.seats().arena].arena, now);
    }
    for (std::size_t index = 0; index < tables_.size(); ++index) {
        play(index);
    }
    for (auto& [id, session] : sessions_) {
        Table& table = tables_[session.seats().arena];
        table.bulletin.deliver(table.arena, session, now, datagrams_);
    }
}

void Server::play(std::size_t index) {
    auto& [arena, bulletin] = tables_[index];
    const Phase before = arena.round().phase;
    arena.tick();
    if (arena.people() == 0) {
        return;
    }
    bulletin.refresh(arena);

    const Round& round = arena.round();
    if (round.phase != before && round.phase == Phase::Playing) {
        const ArenaStatus status = arena.status();
        log_.push_back(fmt::format("arena {}: {} on \"{}\" began", index + 1, status.mode, status.level));
    } else if (round.phase != before && round.phase == Phase::Results && !standings(round).empty()) {
        const Slot first = standings(round).front();
        log_.push_back(fmt::format("arena {}: the round ended; \"{}\" came first with {} points", index + 1,
                                   arena.name(first), round.players[first].score));
    }
}

void Server::drop_ended_sessions(Time now) {
    std::erase_if(sessions_, [&](const auto& entry) {
        const auto reason = entry.second.ended(now);
        if (reason) {
            free_seats(entry.second.seats(), *reason);
        }
        return reason.has_value();
    });
}

} // namespace marble
