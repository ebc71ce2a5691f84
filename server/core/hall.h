// All of a server's arenas: which there are, who is put where, and which need ticks.
#pragma once

#include "server/core/session.h"
#include "server/core/table.h"

#include <map>
#include <set>
#include <variant>

namespace marble {

class Hall {
public:
    Hall(const ServerConfig& config, const Entropy& entropy);

    /// Arenas beyond the new limits take no newcomers, and go once they are empty.
    void configure(const ServerConfig& config);

    /// Returns why `find_place` would fail, and changes nothing. The seats in `given_up` count as free.
    std::optional<Reason> refusal(const ArenaChoice& choice, std::size_t players,
                                  const Seats* given_up = nullptr) const;
    /// Returns the index of an arena with room, which it opens if need be, or why there is none.
    std::variant<std::size_t, Reason> find_place(const ArenaChoice& choice, std::size_t players);
    /// For newcomers to the public arenas.
    std::size_t room() const;
    Seats seat(std::size_t index, const Visitor& visitor, Tag tag, const Address& origin);
    void unseat(const Seats& seats, Outbox& out);

    /// Those that have people in them. The others cost no time.
    const std::set<std::size_t>& occupied() const { return occupied_; }
    /// The public ones that take newcomers. Never empty.
    const std::vector<std::size_t>& open() const { return open_; }
    /// Both of those.
    std::vector<std::size_t> listed() const;

    Table& operator[](std::size_t index) { return tables_.at(index); }
    const Table& operator[](std::size_t index) const { return tables_.at(index); }

private:
    Table& add_table(const std::string& code);
    const Table* with_code(const std::string& code) const;
    std::size_t open_private(std::string code);
    void drop_surplus();

    ServerConfig config_;
    Entropy entropy_;
    std::map<std::size_t, Table> tables_;
    std::set<std::size_t> occupied_;
    std::vector<std::size_t> open_;
    /// Least recently used first. An empty one keeps its code until its place is needed.
    std::vector<std::size_t> private_;
    std::uint64_t seated_ = 0;
};

} // namespace marble
