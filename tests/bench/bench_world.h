// The ground that everything is measured on: a walled yard with 16 tiles for each marble, of which one in
// twelve is a pillar. That is about as crowded as a full sumo floor.
#pragma once

#include "common/base/random.h"
#include "common/sim/input.h"
#include "common/sim/map.h"

#include <string>
#include <vector>

namespace marble::test {

struct BenchWorld {
    std::vector<std::string> rows;
    std::vector<std::array<Point, 2>> lines;
    std::vector<TilePos> starts;

    Map map(std::vector<Object> objects = {}) const;
    /// Returns a level with gems, hills and an exit all over it, for the modes race, gems and hill.
    std::string level_text(const std::string& name) const;
};

/// Makes a yard for `marbles`, which must be a square number.
BenchWorld small_world(std::size_t marbles);

/// Makes the same yard in the middle of the largest level that there can be. As many line walls as a level
/// may have are spread evenly over all of it, the yard included. With `gates`, marbles can leave the yard.
BenchWorld large_world(std::size_t marbles, bool gates = false);

/// Returns a row of inputs for each of many ticks. Each marble thrusts in a random way, and changes its mind
/// about four times a second.
std::vector<std::vector<Input>> random_thrusts(std::size_t marbles);

/// Returns objects of every kind in turn, with their usual parameters, at random places.
std::vector<Object> scattered_objects(const BenchWorld& bench_world, std::size_t count);

} // namespace marble::test
