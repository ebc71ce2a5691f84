// Plays samples through the system's audio device.
#pragma once

#include <cstdint>
#include <memory>
#include <span>

namespace marble::client {

inline constexpr unsigned sample_rate = 44'100;

/// A handle to mono samples that the device has loaded.
struct SoundBuffer {
    std::shared_ptr<const void> native;
};

/// A voice plays one sound at a time.
class Voice {
public:
    virtual ~Voice() = default;

    /// Starts the sound, whose buffer must outlive the voice. `pan` runs from -1 on the left to 1 on the
    /// right.
    virtual void play(const SoundBuffer& buffer, float pan, bool loops) = 0;
    /// Sets the volume, from 0 to 1, and the factor of the pitch.
    virtual void set(float volume, float pitch) = 0;
    /// Returns the volume of the sound that is playing, or a negative number if none is.
    virtual float loudness() const = 0;
};

/// Returns true if there is a device. Without one, the other functions must not be called.
bool has_sound_output();
SoundBuffer make_sound_buffer(std::span<const std::int16_t> samples);
std::unique_ptr<Voice> make_voice();
void set_master_volume(float volume);

} // namespace marble::client
