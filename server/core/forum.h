// An arena's chat and votes.
#pragma once

#include "common/net/reliable.h"
#include "server/core/arena.h"
#include "server/core/manners.h"

#include <cstdint>
#include <deque>
#include <optional>
#include <set>
#include <string>

namespace marble {

class Forum {
public:
    static constexpr Ticks poll_time = std::chrono::seconds{20};

    struct Speaker {
        Tag tag;
        std::string name;
    };

    /// `text` has been cleaned.
    void say(const Speaker& speaker, const std::string& text);
    void announce(std::string text);
    /// In the name of the admins, which stands out more.
    void proclaim(std::string text);

    // These return why not, for the speaker alone.
    std::optional<std::string> propose(const Speaker& speaker, ProposeLevel proposal, Arena& arena,
                                       Manners& manners, Time now);
    std::optional<std::string> propose(const Speaker& speaker, ProposeKick proposal, Arena& arena,
                                       Manners& manners, Time now);

    void vote(Tag voter, Ballot ballot);

    /// Call before each tick. It closes a poll that is decided, and returns who has been voted out.
    std::optional<Tag> count_votes(Arena& arena);

    /// How many lines of chat there have ever been, and the latest of them. A client that falls further
    /// behind than these misses some.
    std::uint64_t messages() const { return messages_; }
    const std::deque<SharedBytes>& latest() const { return latest_; }
    /// The poll is state, like the roster, so that nobody misses its end. Edition zero has no message.
    Edition poll_edition() const { return poll_edition_; }
    const SharedBytes& poll_message() const { return poll_message_; }

private:
    struct Motion {
        /// The level itself, since a reload may change its place in the rotation.
        std::variant<std::shared_ptr<const Fixture>, ProposeKick> proposal;
        /// What is announced if it passes.
        std::string outcome;
        /// Those who had a seat when it opened and still have one, connected or not. Newcomers have no say.
        std::set<Tag> voters;
        std::set<Tag> yes{};
        std::set<Tag> no{};
        bool changed = true;
    };

    std::optional<std::string> open(const Speaker& speaker, Motion motion, std::string question,
                                    const Arena& arena, Manners& manners, Time now);
    void publish_poll();
    void post(const ChatLine& line);

    std::optional<Motion> motion_;
    Poll poll_{first_poll_number - 1, "", {}, 0, 0, {}};
    SharedBytes poll_message_;
    Edition poll_edition_ = 0;
    std::deque<SharedBytes> latest_;
    std::uint64_t messages_ = 0;
};

} // namespace marble
