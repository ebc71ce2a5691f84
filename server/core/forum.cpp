#include "server/core/forum.h"

#include <fmt/core.h>

#include <algorithm>

namespace marble {
namespace {

constexpr std::size_t kept_messages = 32;
constexpr Ticks hardly_begun = std::chrono::seconds{5};

} // namespace

void Forum::say(const Speaker& speaker, const std::string& text) {
    if (!text.empty()) {
        post(ChatLine{speaker.tag, speaker.name, text});
    }
}

void Forum::announce(std::string text) {
    post(ChatLine{no_tag, "", std::move(text)});
}

void Forum::proclaim(std::string text) {
    post(ChatLine{no_tag, "Admin", std::move(text)});
}

std::optional<std::string> Forum::propose(const Speaker& speaker, ProposeLevel proposal, Arena& arena,
                                          Manners& manners, Time now) {
    if (proposal.entry >= arena.rotation().size()) {
        return "The server has no such level.";
    }
    const std::shared_ptr<const Fixture> fixture = arena.rotation()[proposal.entry];
    if (arena.identities().size() == 1 && !motion_) {
        // With nobody to ask, and nobody whose round it would spoil.
        arena.play_next(fixture);
        arena.skip_to_next();
        return std::nullopt;
    }
    const Setup& setup = fixture->setup;
    const std::string what = fmt::format("{} ({})", setup.level->name, setup.mode->title);
    return open(speaker, {fixture, "Next: " + what, arena.identities()},
                fmt::format("{} next? {} asks", what, speaker.name), arena, manners, now);
}

std::optional<std::string> Forum::propose(const Speaker& speaker, ProposeKick proposal, Arena& arena,
                                          Manners& manners, Time now) {
    const Roster roster = arena.roster();
    const auto target = std::find_if(roster.entries.begin(), roster.entries.end(),
                                     [&](const RosterEntry& entry) { return entry.tag == proposal.target; });
    if (target == roster.entries.end() || proposal.target == no_tag || proposal.target == speaker.tag) {
        return "There is no such other player here.";
    }
    std::set<Tag> voters = arena.identities();
    voters.erase(proposal.target);
    if (voters.size() < 2) {
        return "It takes two others to vote someone out. You can mute them.";
    }
    return open(speaker, {proposal, target->name + " was voted out.", voters},
                fmt::format("Kick {}? {} asks", target->name, speaker.name), arena, manners, now);
}

void Forum::vote(Tag voter, Ballot ballot) {
    if (motion_ && ballot.poll == poll_.number && motion_->voters.contains(voter) &&
        !motion_->yes.contains(voter) && !motion_->no.contains(voter)) {
        (ballot.yes ? motion_->yes : motion_->no).insert(voter);
        motion_->changed = true;
    }
}

std::optional<Tag> Forum::count_votes(Arena& arena) {
    if (!motion_) {
        return std::nullopt;
    }
    Motion& motion = *motion_;
    const std::set<Tag> here = arena.identities();
    const auto has_left = [&](Tag tag) {
        return !here.contains(tag) && !motion.yes.contains(tag) && !motion.no.contains(tag);
    };
    motion.changed = std::erase_if(motion.voters, has_left) > 0 || motion.changed;

    const auto* kick = std::get_if<ProposeKick>(&motion.proposal);
    poll_.yes = motion.yes.size();
    poll_.needed = std::max<std::size_t>(motion.voters.size() / 2 + 1, kick != nullptr ? 2 : 1);
    const bool passed = poll_.yes >= poll_.needed;
    if (!passed && motion.voters.size() - motion.no.size() >= poll_.needed &&
        arena.round().tick < poll_.closes_at) {
        if (std::exchange(motion.changed, false)) {
            poll_.undecided.assign(motion.voters.begin(), motion.voters.end());
            std::erase_if(poll_.undecided,
                          [&](Tag tag) { return motion.yes.contains(tag) || motion.no.contains(tag); });
            publish_poll();
        }
        return std::nullopt;
    }

    const auto voted_out = passed && kick != nullptr ? std::optional{kick->target} : std::nullopt;
    if (passed && kick == nullptr) {
        arena.play_next(std::get<std::shared_ptr<const Fixture>>(motion.proposal));
        // A vote that is called at the end of one round is often decided in the next.
        if (arena.round().phase != Phase::Results && arena.round().played() < hardly_begun) {
            arena.skip_to_next();
        }
    }
    announce(passed ? motion.outcome : "The vote failed.");
    poll_.question.clear();
    publish_poll();
    motion_.reset();
    return voted_out;
}

std::optional<std::string> Forum::open(const Speaker& speaker, Motion motion, std::string question,
                                       const Arena& arena, Manners& manners, Time now) {
    if (motion_) {
        return "Another vote is still open.";
    }
    if (const Time wait = manners.proposal_wait(speaker.tag, now); wait > Time{}) {
        return fmt::format("You can call another vote in {} s.",
                           std::chrono::ceil<std::chrono::seconds>(wait).count());
    }
    manners.note_proposal(speaker.tag, now);
    motion.voters.insert(speaker.tag);
    motion.yes.insert(speaker.tag);
    motion_ = std::move(motion);
    poll_ = {poll_.number + 1, std::move(question), arena.round().tick + poll_time, 0, 0, {}};
    return std::nullopt;
}

void Forum::publish_poll() {
    poll_message_ = shared(poll_);
    ++poll_edition_;
}

void Forum::post(const ChatLine& line) {
    if (latest_.size() == kept_messages) {
        latest_.pop_front();
    }
    latest_.push_back(shared(line));
    ++messages_;
}

} // namespace marble
