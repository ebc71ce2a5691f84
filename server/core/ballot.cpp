#include "server/core/ballot.h"

#include <algorithm>
#include <tuple>

namespace marble::server {
namespace {

/// Returns the index from 0 to `count` whose `merit` is highest, by lot among equals.
std::size_t draw_best(std::size_t count, Random& random, const auto& merit) {
    std::vector<std::pair<decltype(merit(0)), std::uint64_t>> ranks;
    ranks.reserve(count);
    for (std::size_t index = 0; index < count; ++index) {
        ranks.emplace_back(merit(index), random.next());
    }
    return static_cast<std::size_t>(std::ranges::max_element(ranks) - ranks.begin());
}

} // namespace

Rotation draw_ballot(Rotation playlist, std::span<const LevelName> played, Random& random) {
    Rotation ballot;
    while (ballot.size() < ballot_size && !playlist.empty()) {
        const auto freshness = [&](std::size_t index) {
            const LevelName name = playlist[index]->name();
            const auto has_its_mode = [&](const auto& entry) {
                return entry->setup.mode->name == name.second;
            };
            return std::tuple{-std::ranges::count(played, name), -std::ranges::count_if(ballot, has_its_mode),
                              played.empty() || played.back().second != name.second};
        };
        const LevelName drawn =
            ballot.emplace_back(playlist[draw_best(playlist.size(), random, freshness)])->name();
        std::erase_if(playlist, [&](const auto& entry) { return entry->name() == drawn; });
    }
    return ballot;
}

std::shared_ptr<const RotationEntry> count_ballot(const Rotation& ballot, std::span<const std::uint8_t> votes,
                                                  Random& random) {
    return ballot[draw_best(ballot.size(), random,
                            [&](std::size_t index) { return std::ranges::count(votes, index); })];
}

} // namespace marble::server
