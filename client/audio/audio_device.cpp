#include "client/audio/audio_device.h"

#include <algorithm>
#include <cmath>

namespace marble::client {
namespace {

constexpr std::array grounds{Ground::Floor, Ground::Rough, Ground::Smooth};
constexpr std::array rolling_volumes{0.55F, 0.45F, 0.14F};
constexpr std::size_t voice_count = 16;

} // namespace

AudioDevice::AudioDevice() {
    if (!has_sound_output()) {
        return;
    }
    for (const Ground ground : grounds) {
        Loop& loop = loops_.emplace_back(Loop{make_sound_buffer(synthesise_rolling(ground)), make_voice()});
        loop.voice->set(0, 1);
        loop.voice->play(loop.buffer, 0, true);
    }
    for (std::size_t cue = 0; cue < cue_count; ++cue) {
        cues_.push_back(make_sound_buffer(synthesise(static_cast<Cue>(cue))));
    }
    std::generate_n(std::back_inserter(voices_), voice_count, make_voice);
}

void AudioDevice::set_volume(int percent) const {
    if (has_device()) {
        // The square is nearer to how loud it seems.
        set_master_volume(static_cast<float>(percent * percent) / 10'000);
    }
}

void AudioDevice::play(const Sound& sound) {
    const auto quietest = std::ranges::min_element(voices_, {}, &Voice::loudness);
    if (has_device() && (*quietest)->loudness() <= sound.volume) {
        (*quietest)->set(sound.volume, sound.pitch);
        (*quietest)->play(cues_[static_cast<std::size_t>(sound.cue)], sound.pan, false);
    }
}

void AudioDevice::roll(const Rolling& speeds, float elapsed_seconds) {
    for (std::size_t ground = 0; ground < loops_.size(); ++ground) {
        Loop& loop = loops_[ground];
        loop.speed = std::lerp(loop.speed, speeds[ground], std::min(elapsed_seconds * 20, 1.F));
        loop.voice->set(rolling_volumes[ground] * loop.speed, 0.7F + 0.9F * loop.speed);
    }
}

} // namespace marble::client
