#include "server/core/hall.h"

#include "common/net/arena_code.h"

#include <algorithm>

namespace marble {

Hall::Hall(const ServerConfig& config, const Secret& seed) : entropy_(seed) {
    configure(config);
}

void Hall::configure(const ServerConfig& config) {
    config_ = config;
    open_.clear();
    for (auto& [index, table] : tables_) {
        table.arena.configure(config);
        if (table.code().empty() && open_.size() < config.arenas) {
            open_.push_back(index);
        }
    }
    while (open_.size() < config.arenas) {
        open_.push_back(add_table("").index());
    }
    std::ranges::sort(open_);
    drop_surplus();
}

std::variant<std::size_t, Reason> Hall::find_place(const ArenaChoice& choice, std::size_t players) {
    if (const Table* table = choice.code.empty() ? nullptr : with_code(choice.code)) {
        return table->arena.has_room_for(players) ? std::variant<std::size_t, Reason>{table->index()}
                                                  : Reason::Full;
    }
    if (choice.opens) {
        return players <= config_.players_per_arena ? open_private(choice.code) : Reason::Full;
    }
    if (!choice.code.empty()) {
        return Reason::NoSuchArena;
    }
    // The fullest that has room, since people come to play with people.
    const auto appeal = [&](std::size_t index) {
        const Arena& arena = tables_.at(index).arena;
        return std::pair{arena.has_room_for(players), arena.people()};
    };
    const std::size_t best = *std::ranges::max_element(open_, {}, appeal);
    return appeal(best).first ? std::variant<std::size_t, Reason>{best} : Reason::Full;
}

std::size_t Hall::room() const {
    std::size_t room = 0;
    for (const std::size_t index : open_) {
        room += occupied_.contains(index) ? tables_.at(index).arena.room() : config_.players_per_arena;
    }
    return room;
}

Seats Hall::seat(std::size_t index, const Visitor& visitor, Tag tag) {
    Seats seats{index, {}, ++seated_};
    const JoinRequest& request = visitor.request;
    for (std::size_t guest = 0; guest < request.names.size(); ++guest) {
        const auto look = guest < request.looks.size() ? std::optional{request.looks[guest]} : std::nullopt;
        seats.slots.push_back(
            tables_.at(index).arena.seat({request.names[guest], look, tag, request.watching, visitor.identity,
                                          static_cast<std::uint8_t>(guest)}));
    }
    occupied_.insert(index);
    return seats;
}

void Hall::unseat(const Seats& seats, Outbox& out) {
    Table& table = tables_.at(seats.arena);
    for (const Slot slot : seats.slots) {
        table.arena.unseat(slot);
    }
    if (table.arena.people() > 0) {
        return;
    }
    occupied_.erase(seats.arena);
    table.arena.chronicle().hand_over(out);
    // The next people here inherit nothing.
    table.arena.chronicle().forget();
    table.forum = {};
    table.bulletin = {};
    if (std::erase(private_, seats.arena) > 0) {
        private_.push_back(seats.arena);
    }
    drop_surplus();
}

std::vector<std::size_t> Hall::listed() const {
    std::set<std::size_t> listed = occupied_;
    listed.insert(open_.begin(), open_.end());
    return {listed.begin(), listed.end()};
}

Table& Hall::add_table(const std::string& code) {
    std::size_t index = 0;
    while (tables_.contains(index)) {
        ++index;
    }
    return tables_.try_emplace(index, config_, index, code, entropy_.number()).first->second;
}

Table* Hall::with_code(const std::string& code) {
    const auto found =
        std::ranges::find_if(private_, [&](std::size_t index) { return tables_.at(index).code() == code; });
    return found == private_.end() ? nullptr : &tables_.at(*found);
}

std::variant<std::size_t, Reason> Hall::open_private(std::string code) {
    if (private_.size() >= config_.private_arenas) {
        const auto unused =
            std::ranges::find_if(private_, [&](std::size_t index) { return !occupied_.contains(index); });
        if (unused == private_.end()) {
            return Reason::NoPrivateArena;
        }
        tables_.erase(*unused);
        private_.erase(unused);
    }
    while (read_arena_code(code) != code || with_code(code) != nullptr) {
        code = make_arena_code(entropy_.number());
    }
    return private_.emplace_back(add_table(code).index());
}

void Hall::drop_surplus() {
    std::erase_if(tables_, [&](const auto& entry) {
        const auto& [index, table] = entry;
        const bool surplus = table.code().empty() ? !std::ranges::binary_search(open_, index)
                                                  : private_.size() > config_.private_arenas;
        if (!surplus || occupied_.contains(index)) {
            return false;
        }
        std::erase(private_, index);
        return true;
    });
}

} // namespace marble
