// Dear ImGui, set up for the game's menus. Pages use it through a `Form`.
#pragma once

#include "client/input/controls.h"
#include "client/ui/imgui_input.h"
#include "client/ui/imgui_painter.h"
#include "client/view/canvas.h"

#include <deque>
#include <functional>
#include <memory>

namespace marble::client {

class Ui {
public:
    Ui(RenderTarget& target, Canvas& canvas, Fonts& fonts);

    void handle(const InputEvent& event);
    /// Drops what was pressed so far, which is not meant for a page that has just come up.
    void drop_input();
    /// Returns false while the UI has yet to act on the last press.
    bool is_ready() const { return settling_ == 0 && input_.is_empty(); }
    /// Returns true if a text field had the focus in the last frame.
    bool is_typing() const { return typing_; }
    /// Returns true if anything was moved to or chosen in the last frame.
    bool was_used() const { return used_; }

    /// With `for_fingers`, the rows of forms are larger.
    void begin_frame(MenuMove move, bool for_fingers, Time now);
    /// Draws what was laid out since `begin_frame`.
    void end_frame();

private:
    friend class Form;

    RenderTarget& target_;
    Canvas& canvas_;
    std::shared_ptr<void> context_;
    ImguiInput input_;
    ImguiPainter painter_;
    std::optional<Time> last_frame_;
    /// Dear ImGui needs this many frames to lay a new page out, or to make a field ready for typing.
    static constexpr int settling_time = 3;
    int settling_ = settling_time;
    /// This number is part of every field's id. Dear ImGui keeps the text of the field that was last active,
    /// and would put it into the next page's field if that had the same id.
    int page_number_ = 0;
    MenuMove move_;
    bool for_fingers_ = false;
    /// How many pixels a finger has dragged the page down in this frame.
    float drag_ = 0;
    bool typing_ = false;
    bool used_ = false;
    /// Dear ImGui calls these back, for what it cannot draw itself. A deque keeps their addresses.
    std::deque<std::function<void()>> drawings_;
    SphereBatch marbles_;
    SpriteBatch stars_;
    /// The logo is painted when it is first shown.
    std::optional<SpriteBatch> logo_;
};

} // namespace marble::client
