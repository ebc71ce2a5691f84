// Decides what is heard of a game in each frame.
#pragma once

#include "client/core/sight.h"
#include "client/sound/speaker.h"

#include <vector>

namespace marble {

class Soundtrack {
public:
    /// `centre` is the middle of the picture. Other marbles are quieter the further they are from it.
    std::vector<Sound> sounds(const Sight& sight, Vec centre);

private:
    /// The seconds that were last counted down, or zero.
    long counted_ = 0;
    bool was_in_motion_ = true;
};

Rolling rolling(const Sight& sight);

} // namespace marble
