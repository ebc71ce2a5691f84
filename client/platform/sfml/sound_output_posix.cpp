// Sound output through SFML's audio module.
#include "client/platform/sound_output.h"
#include "common/os/stderr_silencer.h"

#include <SFML/Audio.hpp>

#include <array>

namespace marble::client {
namespace {

class SfmlVoice : public Voice {
public:
    void play(const SoundBuffer& buffer, float pan, bool loops) override {
        sound_.setBuffer(*static_cast<const sf::SoundBuffer*>(buffer.native.get()));
        sound_.setLoop(loops);
        sound_.setAttenuation(0);
        sound_.setPosition(pan, 0, loops ? 0 : -1);
        sound_.play();
    }

    void set(float volume, float pitch) override {
        sound_.setVolume(100 * volume);
        sound_.setPitch(pitch);
    }

    float loudness() const override {
        return sound_.getStatus() == sf::Sound::Playing ? sound_.getVolume() / 100 : -1;
    }

private:
    sf::Sound sound_;
};

} // namespace

bool has_sound_output() {
    // With no device, every call prints pages of errors. The only sign is that a sound does not start.
    const ScopedStderrSilencer silencer;
    const SoundBuffer silence = make_sound_buffer(std::array<std::int16_t, 1024>{});
    SfmlVoice voice;
    voice.play(silence, 0, true);
    return voice.loudness() >= 0;
}

SoundBuffer make_sound_buffer(std::span<const std::int16_t> samples) {
    const auto buffer = std::make_shared<sf::SoundBuffer>();
    buffer->loadFromSamples(samples.data(), samples.size(), 1, sample_rate);
    return {buffer};
}

std::unique_ptr<Voice> make_voice() {
    return std::make_unique<SfmlVoice>();
}

void set_master_volume(float volume) {
    sf::Listener::setGlobalVolume(100 * volume);
}

} // namespace marble::client
