// Counts what SFML asks OpenGL to draw, and can keep it from the driver. Linking it stands in for
// `glDrawArrays`.
#pragma once

namespace marble::test {

struct DrawCalls {
    int count = 0;
    bool reach_driver = true;
};

DrawCalls& draw_calls();

} // namespace marble::test
