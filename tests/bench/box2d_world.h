// A benchmark's world in Box2D, with the game's tuning and otherwise Box2D's defaults.
#pragma once

#include "tests/bench/bench_world.h"

#include <memory>
#include <span>
#include <vector>

namespace marble::test {

class Box2dWorld {
public:
    explicit Box2dWorld(const BenchWorld& bench_world);
    ~Box2dWorld();

    void step(std::span<const Input> inputs);
    /// Returns the speed in px per tick, to show that Box2D plays the same game.
    double mean_speed() const;

private:
    struct State;

    std::unique_ptr<State> state_;
};

} // namespace marble::test
