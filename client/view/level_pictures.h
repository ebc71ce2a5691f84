// Paints the pictures by which levels are chosen, and keeps them.
#pragma once

#include "client/platform/graphics.h"
#include "common/net/match_messages.h"

#include <map>

namespace marble::client {

Image paint_preview(const LevelPreview& preview);

/// Returns the largest box of the picture's shape that fits into the middle of `box`.
Rect fit_into(Rect box, Vec2 picture_size);

class LevelPictures {
public:
    /// Returns the picture of the level with that name, which is empty while the preview is blank.
    Texture picture_of(const std::string& name, const LevelPreview& preview);

private:
    std::map<std::string, std::pair<LevelPreview, Texture>> pictures_;
};

} // namespace marble::client
