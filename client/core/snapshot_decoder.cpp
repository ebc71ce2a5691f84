#include "client/core/snapshot_decoder.h"

#include "common/rules/checksum.h"

#include <algorithm>

namespace marble::client {

SnapshotDecoder::Outcome SnapshotDecoder::add(Snapshot snapshot, Tick tick, const Setup& setup) {
    std::optional<Round> round;
    if (const auto* delta = std::get_if<RoundDelta>(&snapshot.state)) {
        const auto baseline = std::ranges::find_if(
            rounds_, [&](const Round& earlier) { return earlier.tick == tick - delta->age; });
        if (baseline == rounds_.end()) {
            return Outcome::Unusable;
        }
        round = apply_delta(*baseline, *delta, setup);
    } else {
        round = std::move(std::get<Round>(snapshot.state));
    }
    if (!round || round->tick != tick || round->players.size() != setup.capacity ||
        round->world.tile_stages.size() != setup.map().changing_tiles() ||
        round->optional_state != optional_state_for(setup) ||
        static_cast<std::uint32_t>(checksum(*round)) != snapshot.checksum) {
        rounds_.clear(); // Whatever went wrong, a whole snapshot will mend it.
        return Outcome::Desync;
    }
    round->paused_for = snapshot.paused_for;
    if (rounds_.size() == kept_snapshots) {
        rounds_.pop_front();
    }
    rounds_.push_back(std::move(*round));
    return Outcome::Applied;
}

} // namespace marble::client
