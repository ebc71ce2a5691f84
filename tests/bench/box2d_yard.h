// A yard in Box2D, with the game's tuning and otherwise Box2D's defaults.
#pragma once

#include "tests/bench/yards.h"

#include <memory>
#include <span>
#include <vector>

namespace marble {

class Box2dYard {
public:
    explicit Box2dYard(const Yard& yard);
    ~Box2dYard();

    void step(std::span<const Input> inputs);
    /// In px per tick, to show that it plays the same game.
    double mean_speed() const;

private:
    struct State;

    std::unique_ptr<State> state_;
};

} // namespace marble
