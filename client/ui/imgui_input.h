// Hands the mouse, touches, keys and text to Dear ImGui.
#pragma once

#include "client/platform/input_event.h"

#include <deque>
#include <set>
#include <utility>

namespace marble::client {

/// Dear ImGui 1.86 looks at the state of the buttons once per frame, and so loses a click that is shorter
/// than one. This queues the events, and lets each press and each release have a frame of its own.
class ImguiInput {
public:
    /// A Dear ImGui context must exist.
    ImguiInput();

    /// Queues an event. A finger that strays by more than `touch_slop` pixels scrolls, and one that does not
    /// is a click.
    void handle(const InputEvent& event, float touch_slop);
    /// Returns how many pixels a finger has dragged the page down since the last call.
    float take_drag() { return std::exchange(drag_, 0); }
    /// Hands the queued events to Dear ImGui. Call it before each frame.
    void feed();
    /// Forgets what was typed, and lets go of every key.
    void drop_keys();
    void drop_touch() { touch_.reset(); }

    bool is_empty() const { return waiting_.empty(); }

private:
    struct Touch {
        int finger;
        Vec2 position;
        bool is_dragging = false;
    };

    void handle_touch(const InputEvent& event, float slop);

    std::optional<Touch> touch_;
    float drag_ = 0;
    std::deque<InputEvent> waiting_;
    std::set<Key> held_;
};

} // namespace marble::client
