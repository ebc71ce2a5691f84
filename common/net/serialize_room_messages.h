// How the messages of room_messages.h are serialized.
#pragma once

#include "common/net/room_messages.h"
#include "common/net/serialize_match_messages.h"

namespace marble::inline net {

void serialize(auto& archive, Say& say) {
    archive(bounded(say.text, 4 * max_chat_characters));
}

void serialize(auto& archive, ProposeLevel& proposal) {
    archive(in_range(proposal.entry, 0, max_listed_levels - 1));
}

void serialize(auto& archive, ProposeKick& proposal) {
    archive(proposal.target);
}

void serialize(auto& archive, CastVote& cast_vote) {
    archive(cast_vote.vote_number, cast_vote.yes);
}

void serialize(auto& archive, Spectate& spectate) {
    archive(spectate.spectating);
}

void serialize(auto& archive, ChatLine& line) {
    archive(line.from, bounded(line.name, max_name_bytes), bounded(line.text, max_line_bytes));
}

void serialize(auto& archive, VoteState& vote_state) {
    archive(vote_state.number, bounded(vote_state.question, max_line_bytes), vote_state.closes_at,
            in_range(vote_state.yes, 0, max_players), in_range(vote_state.needed, 0, max_players),
            bounded(vote_state.undecided, max_players));
}

void serialize(auto& archive, LevelList& level_list) {
    archive(bounded(level_list.entries, max_listed_levels));
}

void serialize(auto& archive, LeaderboardEntry& leader) {
    archive(bounded(leader.name, max_name_bytes), leader.wins, leader.rounds);
    serialize_ticks(archive, leader.best_time, Ticks{}, max_time_limit);
}

void serialize(auto& archive, Leaderboard& board) {
    archive(bounded(board.level, 4 * max_level_name), bounded(board.mode, max_mode_bytes),
            bounded(board.leaders, max_leaders));
}

void serialize(auto& /*archive*/, WantReplay& /*request*/) {}

void serialize(auto& archive, ReplayChunk& chunk) {
    archive(chunk.offset, in_range(chunk.total, 1, max_sent_replay), bounded(chunk.bytes, max_replay_chunk));
}

} // namespace marble::inline net
