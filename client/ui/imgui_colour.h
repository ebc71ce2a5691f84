// The game's colours, as Dear ImGui wants them. For this folder only.
#pragma once

#include "client/view/colours.h"

#include <imgui.h>

namespace marble::client {

inline ImU32 to_imgui_colour(std::uint32_t rgb, float opacity = 1) {
    const Color parts = colour(rgb, opacity);
    return IM_COL32(parts.r, parts.g, parts.b, parts.a);
}

} // namespace marble::client
