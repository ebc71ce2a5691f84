// Hands the mouse, keys and text to Dear ImGui.
#pragma once

#include "client/platform/input_event.h"

#include <deque>
#include <set>

namespace marble::client {

/// Dear ImGui 1.86 looks at the state of the buttons once per frame, and so loses a click that is shorter
/// than one. This queues the events, and lets each press and each release have a frame of its own.
class ImguiInput {
public:
    /// A Dear ImGui context must exist.
    ImguiInput();

    void handle(const InputEvent& event);
    /// Hands the queued events to Dear ImGui. Call it before each frame.
    void feed();
    /// Forgets what was typed, and lets go of every key.
    void drop_keys();

    bool is_empty() const { return waiting_.empty(); }

private:
    std::deque<InputEvent> waiting_;
    std::set<Key> held_;
};

} // namespace marble::client
