// Who else is in the arena, and what they say. All text in it has been cleaned.
#pragma once

#include "common/net/messages.h"

#include <array>
#include <deque>
#include <optional>
#include <set>
#include <string>

namespace marble {

/// What the roster and the pings say about one slot.
struct SeatInfo {
    /// Empty if the seat is free.
    std::string name;
    std::chrono::milliseconds ping{};
    bool away = false;
    bool watching = false;
    Look look{};
    Tag tag = no_tag;
};

struct HeardLine {
    ChatLine line;
    Time at;
};

class Company {
public:
    static constexpr std::size_t kept_lines = 50;

    void learn(const Roster& roster, Time now);
    void learn(const Pings& pings, Time now);
    void learn(const ChatLine& line, Time now);
    void learn(const Poll& poll, Time now);
    void learn(const Catalogue& catalogue, Time now);
    void learn(const Leaderboard& leaderboard, Time now);
    /// Each round has its own.
    void forget_leaderboard() { leaderboard_.reset(); }
    /// The end of a poll may have been missed, and a server that was restarted has other tags.
    void begin_session() {
        poll_.reset();
        knows_roster_ = false;
    }

    /// Also takes back what they have said so far.
    void set_muted(Tag tag, bool muted);
    const std::set<Tag>& muted() const { return muted_; }
    bool is_muted(Tag tag) const { return muted_.contains(tag); }

    const SeatInfo& seat(Slot slot) const { return seats_[slot]; }
    std::array<Look, max_players> looks() const;
    /// Oldest first. People's coming and going is in it too.
    const std::deque<HeardLine>& chat() const { return chat_; }
    const std::optional<Poll>& poll() const { return poll_; }
    const Catalogue& catalogue() const { return catalogue_; }
    /// Nothing on a server that keeps no records.
    const std::optional<Leaderboard>& leaderboard() const { return leaderboard_; }

private:
    using Seats = std::array<SeatInfo, max_players>;

    /// Of the people in `these` who are not in `those`.
    void announce(const Seats& these, const Seats& those, std::string_view what, Time now);

    Seats seats_;
    bool knows_roster_ = false;
    std::deque<HeardLine> chat_;
    std::set<Tag> muted_;
    std::optional<Poll> poll_;
    Catalogue catalogue_;
    std::optional<Leaderboard> leaderboard_;
};

} // namespace marble
