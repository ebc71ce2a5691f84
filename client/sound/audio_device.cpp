#include "client/sound/audio_device.h"

#include "common/os/stderr_silencer.h"

#include <SFML/Audio/Listener.hpp>
#include <SFML/Audio/Sound.hpp>
#include <SFML/Audio/SoundBuffer.hpp>

#include <algorithm>
#include <cmath>

namespace marble::client {
namespace {

constexpr std::array grounds{Ground::Floor, Ground::Rough, Ground::Smooth};
constexpr std::array rolling_volumes{55.F, 45.F, 14.F};

void load(sf::SoundBuffer& buffer, const Samples& samples) {
    buffer.loadFromSamples(samples.data(), samples.size(), 1, sample_rate);
}

} // namespace

struct AudioDevice::Device {
    std::array<sf::SoundBuffer, cue_count> cues;
    std::array<sf::SoundBuffer, grounds.size()> loops;
    std::array<sf::Sound, 16> voices;
    std::array<sf::Sound, grounds.size()> rollers;
    Rolling speeds{};
};

AudioDevice::AudioDevice() {
    // With no device, every call prints pages of errors. The only sign is that a sound does not start.
    const ScopedStderrSilencer silencer;
    auto device = std::make_unique<Device>();
    for (std::size_t ground = 0; ground < grounds.size(); ++ground) {
        load(device->loops[ground], synthesise_rolling(grounds[ground]));
        sf::Sound& roller = device->rollers[ground];
        roller.setBuffer(device->loops[ground]);
        roller.setLoop(true);
        roller.setVolume(0);
        roller.play();
        if (roller.getStatus() != sf::Sound::Playing) {
            return;
        }
    }
    for (std::size_t cue = 0; cue < cue_count; ++cue) {
        load(device->cues[cue], synthesise(static_cast<Cue>(cue)));
    }
    device_ = std::move(device);
}

AudioDevice::~AudioDevice() = default;

void AudioDevice::set_volume(int percent) {
    if (device_) {
        // The square is nearer to how loud it seems.
        sf::Listener::setGlobalVolume(static_cast<float>(percent * percent) / 100);
    }
}

void AudioDevice::play(const Sound& sound) {
    if (!device_) {
        return;
    }
    const auto loudness = [](const sf::Sound& voice) {
        return voice.getStatus() == sf::Sound::Playing ? voice.getVolume() : -1;
    };
    sf::Sound& voice =
        *std::min_element(device_->voices.begin(), device_->voices.end(),
                          [&](const sf::Sound& a, const sf::Sound& b) { return loudness(a) < loudness(b); });
    if (loudness(voice) <= 100 * sound.volume) {
        voice.setBuffer(device_->cues[static_cast<std::size_t>(sound.cue)]);
        voice.setVolume(100 * sound.volume);
        voice.setPitch(sound.pitch);
        voice.setAttenuation(0);
        voice.setPosition(sound.pan, 0, -1);
        voice.play();
    }
}

void AudioDevice::roll(const Rolling& speeds, float elapsed_seconds) {
    for (std::size_t ground = 0; device_ && ground < grounds.size(); ++ground) {
        float& speed = device_->speeds[ground];
        speed = std::lerp(speed, speeds[ground], std::min(elapsed_seconds * 20, 1.F));
        device_->rollers[ground].setVolume(rolling_volumes[ground] * speed);
        device_->rollers[ground].setPitch(0.7F + 0.9F * speed);
    }
}

} // namespace marble::client
