// Runs a room's votes on the next level and on kicking a player, one vote at a time.
#pragma once

#include "server/core/arena.h"
#include "server/core/chat_log.h"
#include "server/core/flood_control.h"

#include <optional>
#include <set>
#include <string>

namespace marble::server {

class Voting {
public:
    static constexpr Ticks vote_duration = std::chrono::seconds{20};

    // These two open a vote, or return a sentence that tells the sender why they did not.
    std::optional<std::string> propose(const Sender& sender, ProposeLevel proposal, Arena& arena,
                                       FloodControl& flood_control, Time now);
    std::optional<std::string> propose(const Sender& sender, ProposeKick proposal, Arena& arena,
                                       FloodControl& flood_control, Time now);

    bool is_open() const { return active_.has_value(); }
    void cast(PlayerId voter, CastVote cast_vote);

    /// Closes a vote that is decided, and returns who has been voted out. Call it before each tick.
    std::optional<PlayerId> count_votes(Arena& arena, ChatLog& chat);

    /// Returns a number that changes with `message`. The vote is replicated as state, so that nobody misses
    /// its end.
    Revision revision() const { return revision_; }
    /// Returns the encoded `VoteState`, or null before the first vote.
    const SharedBytes& message() const { return message_; }

private:
    struct ActiveVote {
        /// A level is held by its entry, since a reload may change its place in the rotation.
        std::variant<std::shared_ptr<const RotationEntry>, ProposeKick> proposal;
        /// This is announced if the vote passes.
        std::string outcome;
        /// The players who had a seat when the vote opened and still have one, connected or not. Newcomers
        /// have no say.
        std::set<PlayerId> voters;
        std::set<PlayerId> yes{};
        std::set<PlayerId> no{};
        bool changed = true;
    };

    std::optional<std::string> open(const Sender& sender, ActiveVote vote, std::string question,
                                    const Arena& arena, FloodControl& flood_control, Time now);
    void publish_vote();

    std::optional<ActiveVote> active_;
    VoteState state_{first_vote_number - 1, "", {}, 0, 0, {}};
    SharedBytes message_;
    Revision revision_ = 0;
};

} // namespace marble::server
