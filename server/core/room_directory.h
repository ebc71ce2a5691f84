// Owns a server's rooms, places players in them, and knows which need ticks.
#pragma once

#include "server/core/room.h"
#include "server/core/session.h"

#include <map>
#include <set>
#include <variant>

namespace marble::server {

class RoomDirectory {
public:
    RoomDirectory(const ServerConfig& config, const Csprng& csprng);

    /// Takes a new config. Arenas beyond the new limits take no newcomers, and go once they are empty.
    void configure(const ServerConfig& config);

    /// Returns why `find_place` would fail, and changes nothing. The seats in `given_up` count as free.
    std::optional<DisconnectReason> check_place(const ArenaChoice& choice, std::size_t players,
                                                const SeatAssignment* given_up = nullptr) const;
    /// Returns the index of an arena with room, which it opens if need be, or why there is none.
    std::variant<std::size_t, DisconnectReason> find_place(const ArenaChoice& choice, std::size_t players);
    /// Returns the free seats of all public arenas.
    std::size_t free_seats() const;
    SeatAssignment seat(std::size_t index, const PendingClient& pending, PlayerId player_id,
                        const Address& origin);
    /// Adds seats to an assignment, or frees its last ones, until it has one for each player of the request.
    void fit_seats(SeatAssignment& seats, const PendingClient& pending, PlayerId player_id);
    void unseat(const SeatAssignment& seats, Outbox& out);
    ArenaList list_named() const;

    /// Returns the rooms that have people in them. The others cost no time.
    const std::set<std::size_t>& occupied() const { return occupied_; }
    /// Returns the public rooms that take newcomers, of which there is at least one.
    const std::vector<std::size_t>& open() const { return open_; }
    /// Returns the rooms that are occupied or open.
    std::vector<std::size_t> listed() const;

    Room& operator[](std::size_t index) { return rooms_.at(index); }
    const Room& operator[](std::size_t index) const { return rooms_.at(index); }

private:
    ServerConfig config_for(const std::string& code, const std::string& name) const;
    Room& add_room(const std::string& code, const std::string& name = {});
    void open_public_rooms();
    /// Returns the room that a code or a name picks, if there is one.
    const Room* chosen_by(const ArenaChoice& choice) const;
    const Room* with_code(const std::string& code) const;
    std::size_t open_private(std::string code);
    void drop_surplus();

    ServerConfig config_;
    Csprng csprng_;
    std::map<std::size_t, Room> rooms_;
    std::set<std::size_t> occupied_;
    std::vector<std::size_t> open_;
    /// The private rooms, least recently used first. An empty one keeps its code until its place is needed.
    std::vector<std::size_t> private_;
    std::uint64_t seated_ = 0;
};

} // namespace marble::server
