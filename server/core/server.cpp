#include "server/core/server.h"

#include "common/net/wire.h"

#include <fmt/core.h>

#include <algorithm>

namespace marble {

Server::Server(const ServerConfig& config, const Secret& secret, Time now)
    : secret_(secret), next_tick_at_(now + Ticks{1}) {
    for (std::size_t index = 0; index < config.arenas; ++index) {
        tables_.push_back({Arena{config, make_cookie(secret, {}, index, {})}});
    }
}

void Server::receive(const Datagram& datagram, Time now) {
    if (const auto greeting = read_greeting(datagram.bytes)) {
        greet(*greeting, datagram, now);
    } else if (const auto message = decode<InSession<ClientPacket>>(datagram.bytes)) {
        const auto found = sessions_.find(message->session);
        if (found != sessions_.end() && found->second.peer() == datagram.peer) {
            Session& session = found->second;
            session.receive(message->packet, arena(session.arena()).round().tick.next(), now);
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
        session.send_goodbye(now, datagrams_);
    }
}

ServerStatus Server::status() const {
    ServerStatus status;
    for (const Table& table : tables_) {
        status.push_back(table.arena.status());
    }
    return status;
}

void Server::greet(const Greeting& greeting, const Datagram& datagram, Time now) {
    if (datagram.bytes.size() < client_greeting_size) {
        return;
    }
    if (!is_compatible(greeting.version)) {
        answer(datagram, std::nullopt);
    } else if (!greeting.message) {
        return;
    } else if (const auto* hello = std::get_if<Hello>(&*greeting.message)) {
        answer(datagram, Challenge{hello->nonce, make_cookie(secret_, datagram.peer, hello->nonce, now)});
    } else if (const auto* request = std::get_if<JoinRequest>(&*greeting.message)) {
        if (!sessions_.contains(request->cookie) && is_valid_cookie(secret_, datagram.peer, *request, now)) {
            admit(*request, datagram, now);
        }
    }
}

void Server::admit(const JoinRequest& request, const Datagram& datagram, Time now) {
    // The fullest arena with room, since people come to play with people.
    const auto appeal = [&](const Table& table) {
        return std::pair{table.arena.has_room_for(request.names.size()), table.arena.people()};
    };
    const auto table = std::max_element(tables_.begin(), tables_.end(), [&](const Table& a, const Table& b) {
        return appeal(a) < appeal(b);
    });
    if (!appeal(*table).first) {
        answer(datagram, ServerFull{request.nonce});
        return;
    }
    const auto index = static_cast<std::size_t>(table - tables_.begin());
    std::vector<Slot> slots;
    for (const std::string& name : request.names) {
        slots.push_back(table->arena.seat(name));
        log_.push_back(fmt::format("arena {}: \"{}\" joined", index + 1, table->arena.name(slots.back())));
    }
    sessions_.try_emplace(request.cookie, request.cookie, datagram, index, std::move(slots), now);
}

void Server::answer(const Datagram& datagram, std::optional<Handshake> message) {
    datagrams_.push_back(
        {datagram.peer, write_greeting({our_version(), std::move(message)}), datagram.local});
}

void Server::tick(Time now) {
    drop_ended_sessions(now);
    for (auto& [id, session] : sessions_) {
        session.steer(tables_[session.arena()].arena);
    }
    for (std::size_t index = 0; index < tables_.size(); ++index) {
        play(index);
    }
    for (auto& [id, session] : sessions_) {
        tables_[session.arena()].bulletin.deliver(session, now, datagrams_);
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
        const Session& session = entry.second;
        const auto reason = session.ended(now);
        if (reason) {
            Arena& arena = tables_[session.arena()].arena;
            for (const Slot slot : session.slots()) {
                log_.push_back(
                    fmt::format("arena {}: \"{}\" {}", session.arena() + 1, arena.name(slot), *reason));
                arena.unseat(slot);
            }
        }
        return reason.has_value();
    });
}

} // namespace marble
