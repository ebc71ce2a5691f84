#include "server/core/room_directory.h"

#include "common/net/arena_code.h"
#include "common/text/names.h"

#include <algorithm>
#include <cassert>

namespace marble::server {
namespace {

/// Returns null if the rotation has several modes.
const Mode* only_mode_of(const Rotation& rotation) {
    const Mode* mode = rotation.front()->setup.mode;
    return std::ranges::all_of(rotation, [&](const auto& entry) { return entry->setup.mode == mode; })
               ? mode
               : nullptr;
}

} // namespace

RoomDirectory::RoomDirectory(const ServerConfig& config, const Csprng& csprng) : csprng_(csprng) {
    configure(config);
}

void RoomDirectory::configure(const ServerConfig& config) {
    config_ = config;
    for (auto& [index, room] : rooms_) {
        room.configure(config_for(room.code(), room.name()));
    }
    open_public_rooms();
}

std::optional<DisconnectReason> RoomDirectory::check_place(const ArenaChoice& choice, std::size_t players,
                                                           const SeatAssignment* given_up) const {
    const auto freed = [&](std::size_t index) {
        return given_up != nullptr && given_up->arena == index ? given_up->slots.size() : 0;
    };
    const auto has_seats = [&](std::size_t index) {
        return players <= rooms_.at(index).arena.free_seats() + freed(index);
    };
    const auto is_unused = [&](std::size_t index) { return rooms_.at(index).arena.people() == freed(index); };
    const auto unless = [](bool fine, DisconnectReason reason) {
        return fine ? std::nullopt : std::optional{reason};
    };
    if (const Room* room = chosen_by(choice)) {
        return unless(has_seats(room->index()), DisconnectReason::Full);
    }
    if (!choice.opens) {
        return choice.code.empty() && choice.name.empty()
                   ? unless(std::ranges::any_of(open_, has_seats), DisconnectReason::Full)
                   : DisconnectReason::NoSuchArena;
    }
    if (players > config_.players_per_arena) {
        return DisconnectReason::Full;
    }
    return unless(private_.size() < config_.private_arenas || std::ranges::any_of(private_, is_unused),
                  DisconnectReason::NoPrivateArena);
}

std::variant<std::size_t, DisconnectReason> RoomDirectory::find_place(const ArenaChoice& choice,
                                                                      std::size_t players) {
    if (const auto reason = check_place(choice, players)) {
        return *reason;
    }
    if (const Room* room = chosen_by(choice)) {
        return room->index();
    }
    if (choice.opens) {
        return open_private(choice.code);
    }
    // The fullest that has room, since people come to play with people.
    const auto appeal = [&](std::size_t index) {
        const Arena& arena = rooms_.at(index).arena;
        return std::pair{arena.has_seats_for(players), arena.people()};
    };
    return *std::ranges::max_element(open_, {}, appeal);
}

std::size_t RoomDirectory::free_seats() const {
    std::size_t free_seats = 0;
    for (const std::size_t index : open_) {
        const Arena& arena = rooms_.at(index).arena;
        free_seats += occupied_.contains(index) ? arena.free_seats() : arena.config().players_per_arena;
    }
    return free_seats;
}

SeatAssignment RoomDirectory::seat(std::size_t index, const PendingClient& pending, PlayerId player_id,
                                   const Address& origin) {
    SeatAssignment seats{index, {}, ++seated_, origin};
    fit_seats(seats, pending, player_id);
    occupied_.insert(index);
    return seats;
}

void RoomDirectory::fit_seats(SeatAssignment& seats, const PendingClient& pending, PlayerId player_id) {
    Arena& arena = rooms_.at(seats.arena).arena;
    const JoinRequest& request = pending.request;
    for (; seats.slots.size() > request.names.size(); seats.slots.pop_back()) {
        arena.unseat(seats.slots.back());
    }
    for (std::size_t guest = seats.slots.size(); guest < request.names.size(); ++guest) {
        const auto skin = guest < request.skins.size() ? std::optional{request.skins[guest]} : std::nullopt;
        seats.slots.push_back(arena.seat({request.names[guest], skin, player_id, request.spectating,
                                          pending.identity, static_cast<std::uint8_t>(guest)}));
    }
}

void RoomDirectory::unseat(const SeatAssignment& seats, Outbox& out) {
    Room& room = rooms_.at(seats.arena);
    for (const Slot slot : seats.slots) {
        room.arena.unseat(slot);
    }
    if (room.arena.people() > 0) {
        return;
    }
    occupied_.erase(seats.arena);
    room.reset(out);
    if (std::erase(private_, seats.arena) > 0) {
        private_.push_back(seats.arena);
    }
    drop_surplus();
}

std::vector<std::size_t> RoomDirectory::listed() const {
    std::set<std::size_t> listed = occupied_;
    listed.insert(open_.begin(), open_.end());
    return {listed.begin(), listed.end()};
}

ArenaList RoomDirectory::list_named() const {
    ArenaList list;
    for (const NamedArena& named : config_.named_arenas) {
        const Arena& arena = chosen_by({.name = named.name})->arena;
        const Mode* mode =
            arena.people() > 0 && !arena.is_in_lobby() ? arena.setup().mode : only_mode_of(arena.playlist());
        list.entries.push_back({named.name, std::string{mode != nullptr ? mode->name : ""}, arena.people(),
                                arena.free_seats(), arena.is_in_lobby()});
    }
    return list;
}

ServerConfig RoomDirectory::config_for(const std::string& code, const std::string& name) const {
    ServerConfig config = config_;
    if (!code.empty()) {
        config.has_lobby = true;
        config.cup = config.cup.is_cup() ? config.cup : usual_cup;
    } else if (const auto named = std::ranges::find(config_.named_arenas, name, &NamedArena::name);
               named != config_.named_arenas.end()) {
        copy_arena_settings(*named, config);
    }
    return config;
}

/// Opens a room for each named arena, and as many more as the config asks for. Rooms that are there are kept.
void RoomDirectory::open_public_rooms() {
    std::vector<std::string> missing;
    std::ranges::transform(config_.named_arenas, std::back_inserter(missing), &NamedArena::name);
    missing.resize(std::max(missing.size(), config_.arenas));
    open_.clear();
    for (const auto& [index, room] : rooms_) {
        if (const auto wanted = std::ranges::find(missing, room.name());
            room.code().empty() && wanted != missing.end()) {
            missing.erase(wanted);
            open_.push_back(index);
        }
    }
    drop_surplus();
    for (const std::string& name : missing) {
        open_.push_back(add_room("", name).index());
    }
    std::ranges::sort(open_);
}

const Room* RoomDirectory::chosen_by(const ArenaChoice& choice) const {
    if (!choice.code.empty() || choice.opens || choice.name.empty()) {
        return with_code(choice.code);
    }
    const auto found = std::ranges::find_if(
        open_, [&](std::size_t index) { return name_key(rooms_.at(index).name()) == name_key(choice.name); });
    return found == open_.end() ? nullptr : &rooms_.at(*found);
}

Room& RoomDirectory::add_room(const std::string& code, const std::string& name) {
    std::size_t index = 0;
    while (rooms_.contains(index)) {
        ++index;
    }
    return rooms_.try_emplace(index, config_for(code, name), RoomAddress{index, code, name}, csprng_.number())
        .first->second;
}

const Room* RoomDirectory::with_code(const std::string& code) const {
    const auto found =
        std::ranges::find_if(private_, [&](std::size_t index) { return rooms_.at(index).code() == code; });
    return found == private_.end() ? nullptr : &rooms_.at(*found);
}

std::size_t RoomDirectory::open_private(std::string code) {
    if (private_.size() >= config_.private_arenas) {
        const auto unused =
            std::ranges::find_if(private_, [&](std::size_t index) { return !occupied_.contains(index); });
        assert(unused != private_.end());
        rooms_.erase(*unused);
        private_.erase(unused);
    }
    while (read_arena_code(code) != code || with_code(code) != nullptr) {
        code = make_arena_code(csprng_.number());
    }
    return private_.emplace_back(add_room(code).index());
}

void RoomDirectory::drop_surplus() {
    std::erase_if(rooms_, [&](const auto& entry) {
        const auto& [index, room] = entry;
        const bool surplus = room.code().empty() ? !std::ranges::binary_search(open_, index)
                                                 : private_.size() > config_.private_arenas;
        if (!surplus || occupied_.contains(index)) {
            return false;
        }
        std::erase(private_, index);
        return true;
    });
}

} // namespace marble::server
