// A world to try the physics in, with measurements in plain px that share no code with the physics.
#pragma once

#include "common/sim/step.h"
#include "tests/support/levels.h"

#include <gmock/gmock.h>

#include <ostream>
#include <string>
#include <vector>

namespace marble::inline sim {

/// Prints a vector in px. GoogleTest looks for this in the namespace of `Vec`.
std::ostream& operator<<(std::ostream& out, Vec vector);

} // namespace marble::inline sim

namespace marble::test {

struct Px {
    double x = 0;
    double y = 0;
};

Px in_px(Vec vector);
Vec fixed(Px vector);
double distance(Vec a, Vec b);

testing::Matcher<Vec> is_near(double x, double y, double tolerance = 0.001);

class PhysicsFixture {
public:
    explicit PhysicsFixture(const std::vector<std::string>& rows, std::vector<Line> lines = {},
                            std::vector<Object> objects = {});

    Slot add(Px position, Px velocity = {}, Input input = {});
    void run(int ticks);

    Marble& operator[](Slot slot) { return world.marbles[slot]; }
    int count(EventKind kind) const;

    /// Returns how deep a marble is in the nearest wall tile or line. It is negative if it is clear.
    double overlap(Vec position) const;
    /// Returns true if the straight way from one place to the other goes through a line or a wall tile.
    bool crosses_wall(Vec from, Vec to) const;
    /// Returns the furthest that any marble gets from where it is now, over so many ticks.
    double wander(int ticks);

    Map map;
    Tuning tuning;
    World world;
    std::vector<Input> inputs;
    /// The events of all ticks so far.
    std::vector<Event> events;

private:
    Workspace work_{80};
};

} // namespace marble::test
