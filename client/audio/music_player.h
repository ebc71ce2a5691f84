// Plays the loop that the screen asks for. It renders it in the background, and fades from one to the next.
#pragma once

#include "client/audio/music.h"
#include "common/net/datagram.h"
#include "common/os/task.h"

namespace marble::client {

struct MusicRequest {
    /// With no theme, it is the menu's music.
    std::optional<Theme> theme{};
    /// In a round's last seconds the music rises: it is quicker, a whole tone higher, and louder.
    bool is_urgent = false;
};

class MusicPlayer {
public:
    /// Asks for music in this frame. It fades out in frames without a request.
    void request(MusicRequest wanted) { request_ = wanted; }
    /// Call it once per frame. Unless there is an audio device, the volume must be 0.
    void update(int volume_percent, Time now);

private:
    struct Playing {
        std::optional<Theme> theme;
        BackgroundTask<Samples> rendering{};
        SoundBuffer buffer{};
        std::unique_ptr<Voice> voice{};
    };

    std::optional<MusicRequest> request_;
    std::optional<Playing> playing_;
    Time updated_at_{};
    float fade_ = 0;
    float urgency_ = 0;
};

} // namespace marble::client
