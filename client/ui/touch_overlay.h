// Draws the touch controls over a scene.
#pragma once

#include "client/input/touch_controls.h"
#include "client/view/canvas.h"

namespace marble::client {

/// Draws those `buttons`, and with the dash also the stick. It draws nothing unless the touch screen is in
/// use.
void draw_touch_controls(Canvas& canvas, const TouchControls& touch,
                         std::initializer_list<TouchButton> buttons);

} // namespace marble::client
