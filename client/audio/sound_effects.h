// Decides what is heard of a game in each frame.
#pragma once

#include "client/audio/audio_device.h"
#include "client/core/frame_view.h"

#include <vector>

namespace marble::client {

class SoundEffects {
public:
    /// Returns the frame's sounds. `centre` is the middle of the picture. Other marbles are quieter the
    /// further they are from it.
    std::vector<Sound> sounds(const FrameView& frame, Vec centre);

private:
    /// The seconds that were last counted down, or zero.
    long counted_ = 0;
    bool was_in_motion_ = true;
};

Rolling rolling(const FrameView& frame);
MusicRequest music_for(const FrameView& frame);

} // namespace marble::client
