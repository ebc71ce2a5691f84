// Picks the levels that a cup's players vote on between two rounds, and the one that wins.
#pragma once

#include "common/base/random.h"
#include "server/core/rotation.h"

#include <span>

namespace marble::server {

/// Returns up to `ballot_size` different levels of the playlist. It favours those that the cup has not
/// `played`, and then modes that are not on the ballot yet, and were not played last.
Rotation draw_ballot(Rotation playlist, std::span<const LevelName> played, Random& random);

/// Returns the level with the most votes, by lot among equals. `votes` are indexes into the ballot.
std::shared_ptr<const RotationEntry> count_ballot(const Rotation& ballot, std::span<const std::uint8_t> votes,
                                                  Random& random);

} // namespace marble::server
