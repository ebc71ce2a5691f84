#include "server/core/hall.h"

#include "common/net/arena_code.h"

#include <algorithm>
#include <cassert>

namespace marble {

Hall::Hall(const ServerConfig& config, const Entropy& entropy) : entropy_(entropy) {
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

std::optional<Reason> Hall::refusal(const ArenaChoice& choice, std::size_t players,
                                    const Seats* given_up) const {
    const auto freed = [&](std::size_t index) {
        return given_up != nullptr && given_up->arena == index ? given_up->slots.size() : 0;
    };
    const auto has_room = [&](std::size_t index) {
        return players <= tables_.at(index).arena.room() + freed(index);
    };
    const auto is_unused = [&](std::size_t index) {
        return tables_.at(index).arena.people() == freed(index);
    };
    const auto unless = [](bool fine, Reason reason) { return fine ? std::nullopt : std::optional{reason}; };
    if (const Table* table = with_code(choice.code)) {
        return unless(has_room(table->index()), Reason::Full);
    }
    if (!choice.opens) {
        return choice.code.empty() ? unless(std::ranges::any_of(open_, has_room), Reason::Full)
                                   : Reason::NoSuchArena;
    }
    if (players > config_.players_per_arena) {
        return Reason::Full;
    }
    return unless(private_.size() < config_.private_arenas || std::ranges::any_of(private_, is_unused),
                  Reason::NoPrivateArena);
}

std::variant<std::size_t, Reason> Hall::find_place(const ArenaChoice& choice, std::size_t players) {
    if (const auto reason = refusal(choice, players)) {
        return *reason;
    }
    if (const Table* table = with_code(choice.code)) {
        return table->index();
    }
    if (choice.opens) {
        return open_private(choice.code);
    }
    // The fullest that has room, since people come to play with people.
    const auto appeal = [&](std::size_t index) {
        const Arena& arena = tables_.at(index).arena;
        return std::pair{arena.has_room_for(players), arena.people()};
    };
    return *std::ranges::max_element(open_, {}, appeal);
}

std::size_t Hall::room() const {
    std::size_t room = 0;
    for (const std::size_t index : open_) {
        room += occupied_.contains(index) ? tables_.at(index).arena.room() : config_.players_per_arena;
    }
    return room;
}

Seats Hall::seat(std::size_t index, const Visitor& visitor, Tag tag, const Address& origin) {
    Seats seats{index, {}, ++seated_, origin};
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

const Table* Hall::with_code(const std::string& code) const {
    const auto found =
        std::ranges::find_if(private_, [&](std::size_t index) { return tables_.at(index).code() == code; });
    return found == private_.end() ? nullptr : &tables_.at(*found);
}

std::size_t Hall::open_private(std::string code) {
    if (private_.size() >= config_.private_arenas) {
        const auto unused =
            std::ranges::find_if(private_, [&](std::size_t index) { return !occupied_.contains(index); });
        assert(unused != private_.end());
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
