// Plays sounds, or nothing if there is no audio device.
#pragma once

#include "client/audio/music_player.h"
#include "client/audio/synth.h"

#include <array>
#include <memory>

namespace marble::client {

struct Sound {
    Cue cue;
    /// The volume runs from 0 to 1.
    float volume = 1;
    float pitch = 1;
    /// The pan runs from -1 on the left to 1 on the right.
    float pan = 0;
};

/// How fast the players' marbles roll on floor, rough and smooth ground, from 0 to 1.
using Rolling = std::array<float, 3>;

class AudioDevice {
public:
    /// Tries the device once, quietly.
    AudioDevice();

    bool has_device() const { return !voices_.empty(); }

    void set_volume(int percent) const;
    /// Plays a sound. With all voices busy, it steals the quietest.
    void play(const Sound& sound);
    /// Sets the volume and pitch of the rolling loops. Call it once per frame.
    void roll(const Rolling& speeds, float elapsed_seconds);

    MusicPlayer music;

private:
    struct Loop {
        SoundBuffer buffer;
        std::unique_ptr<Voice> voice;
        float speed = 0;
    };

    std::vector<Loop> loops_;
    std::vector<SoundBuffer> cues_;
    std::vector<std::unique_ptr<Voice>> voices_;
};

} // namespace marble::client
