#include "server/core/voting.h"

#include <fmt/core.h>

#include <algorithm>

namespace marble::server {
namespace {

constexpr Ticks hardly_begun = std::chrono::seconds{5};

} // namespace

std::optional<std::string> Voting::propose(const Sender& sender, ProposeLevel proposal, Arena& arena,
                                           FloodControl& flood_control, Time now) {
    if (proposal.entry >= arena.rotation().size()) {
        return "The server has no such level.";
    }
    const std::shared_ptr<const RotationEntry> entry = arena.rotation()[proposal.entry];
    const Setup& setup = entry->setup;
    const std::string what = fmt::format("{} ({})", setup.level->name, setup.mode->title);
    return open(sender, {entry, "Next: " + what, arena.identities()},
                fmt::format("{} next? {} asks", what, sender.name), arena, flood_control, now);
}

std::optional<std::string> Voting::propose(const Sender& sender, ProposeKick proposal, Arena& arena,
                                           FloodControl& flood_control, Time now) {
    const Roster roster = arena.roster();
    const auto target = std::ranges::find_if(
        roster.entries, [&](const RosterEntry& entry) { return entry.player_id == proposal.target; });
    if (target == roster.entries.end() || proposal.target == no_player ||
        proposal.target == sender.player_id) {
        return "There is no such other player here.";
    }
    std::set<PlayerId> voters = arena.identities();
    voters.erase(proposal.target);
    if (voters.size() < 2) {
        return "It takes two others to vote someone out. You can mute them.";
    }
    return open(sender, {proposal, target->name + " was voted out.", voters},
                fmt::format("Kick {}? {} asks", target->name, sender.name), arena, flood_control, now);
}

void Voting::cast(PlayerId voter, CastVote cast_vote) {
    if (active_ && cast_vote.vote_number == state_.number && active_->voters.contains(voter) &&
        !active_->yes.contains(voter) && !active_->no.contains(voter)) {
        std::set<PlayerId>& side = cast_vote.yes ? active_->yes : active_->no;
        side.insert(voter);
        active_->changed = true;
    }
}

std::optional<PlayerId> Voting::count_votes(Arena& arena, ChatLog& chat) {
    if (!active_) {
        return std::nullopt;
    }
    ActiveVote& vote = *active_;
    const std::set<PlayerId> here = arena.identities();
    const auto has_left = [&](PlayerId player_id) {
        return !here.contains(player_id) && !vote.yes.contains(player_id) && !vote.no.contains(player_id);
    };
    vote.changed = std::erase_if(vote.voters, has_left) > 0 || vote.changed;

    const auto* kick = std::get_if<ProposeKick>(&vote.proposal);
    state_.yes = vote.yes.size();
    state_.needed = std::max<std::size_t>(vote.voters.size() / 2 + 1, kick != nullptr ? 2 : 1);
    const bool passed = state_.yes >= state_.needed;
    if (!passed && vote.voters.size() - vote.no.size() >= state_.needed && arena.clock() < state_.closes_at) {
        if (vote.changed) {
            vote.changed = false;
            state_.undecided.assign(vote.voters.begin(), vote.voters.end());
            std::erase_if(state_.undecided, [&](PlayerId player_id) {
                return vote.yes.contains(player_id) || vote.no.contains(player_id);
            });
            publish_vote();
        }
        return std::nullopt;
    }

    const auto voted_out = passed && kick != nullptr ? std::optional{kick->target} : std::nullopt;
    if (passed && kick == nullptr) {
        arena.play_next(std::get<std::shared_ptr<const RotationEntry>>(vote.proposal));
        // A vote that is called at the end of one round is often decided in the next.
        if (!arena.is_in_lobby() && !arena.is_paused() && arena.round().phase != Phase::Results &&
            arena.round().played() < hardly_begun) {
            arena.begin_next_round();
        }
    }
    chat.announce(passed ? vote.outcome : "The vote failed.");
    state_.question.clear();
    publish_vote();
    active_.reset();
    return voted_out;
}

std::optional<std::string> Voting::open(const Sender& sender, ActiveVote vote, std::string question,
                                        const Arena& arena, FloodControl& flood_control, Time now) {
    if (active_) {
        return "Another vote is still open.";
    }
    if (const Time wait = flood_control.proposal_wait(sender.player_id, now); wait > Time{}) {
        return fmt::format("You can call another vote in {} s.",
                           std::chrono::ceil<std::chrono::seconds>(wait).count());
    }
    flood_control.note_proposal(sender.player_id, now);
    vote.voters.insert(sender.player_id);
    vote.yes.insert(sender.player_id);
    active_ = std::move(vote);
    state_ = {state_.number + 1, std::move(question), arena.clock() + vote_duration, 0, 0, {}};
    return std::nullopt;
}

void Voting::publish_vote() {
    message_ = shared(state_);
    ++revision_;
}

} // namespace marble::server
