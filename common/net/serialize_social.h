// How the messages of social.h are serialized.
#pragma once

#include "common/net/serialize_state.h"
#include "common/net/social.h"

namespace marble {

inline constexpr std::size_t max_mode_bytes = 32;

template <typename Archive>
void serialize(Archive& archive, Say& say) {
    archive(bounded(say.text, 4 * max_chat_characters));
}

template <typename Archive>
void serialize(Archive& archive, ProposeLevel& proposal) {
    archive(in_range(proposal.entry, 0, max_catalogue - 1));
}

template <typename Archive>
void serialize(Archive& archive, ProposeKick& proposal) {
    archive(proposal.target);
}

template <typename Archive>
void serialize(Archive& archive, Ballot& ballot) {
    archive(ballot.poll, ballot.yes);
}

template <typename Archive>
void serialize(Archive& archive, Watch& watch) {
    archive(watch.watching);
}

template <typename Archive>
void serialize(Archive& archive, NumberedRequest& request) {
    archive(request.number, request.request);
}

template <typename Archive>
void serialize(Archive& archive, Receipt& receipt) {
    archive(receipt.number);
}

template <typename Archive>
void serialize(Archive& archive, ChatLine& line) {
    archive(line.from, bounded(line.name, max_name_bytes), bounded(line.text, max_line_bytes));
}

template <typename Archive>
void serialize(Archive& archive, Poll& poll) {
    archive(poll.number, bounded(poll.question, max_line_bytes), poll.closes_at,
            in_range(poll.yes, 0, max_players), in_range(poll.needed, 0, max_players),
            bounded(poll.undecided, max_players));
}

template <typename Archive>
void serialize(Archive& archive, CatalogueEntry& entry) {
    archive(bounded(entry.level, 4 * max_level_name), bounded(entry.mode, max_mode_bytes));
}

template <typename Archive>
void serialize(Archive& archive, Catalogue& catalogue) {
    archive(bounded(catalogue.entries, max_catalogue));
}

template <typename Archive>
void serialize(Archive& archive, Leader& leader) {
    archive(bounded(leader.name, max_name_bytes), leader.wins, leader.rounds);
    serialize_ticks(archive, leader.best_time, Ticks{}, max_time_limit);
}

template <typename Archive>
void serialize(Archive& archive, Leaderboard& board) {
    archive(bounded(board.level, 4 * max_level_name), bounded(board.mode, max_mode_bytes),
            bounded(board.leaders, max_leaders));
}

template <typename Archive>
void serialize(Archive& /*archive*/, WantReplay& /*request*/) {}

template <typename Archive>
void serialize(Archive& archive, ReplayPortion& portion) {
    archive(portion.offset, in_range(portion.total, 1, max_sent_replay),
            bounded(portion.bytes, max_replay_portion));
}

} // namespace marble
