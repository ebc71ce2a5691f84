// Sound output through miniaudio. SFML's audio module would bring OpenAL and three codecs, none of which the
// game needs.
#include "client/platform/sound_output.h"

#include <miniaudio.h>

#include <vector>

namespace marble::client {
namespace {

using Samples = std::vector<std::int16_t>;

/// Returns null if there is no device. The engine lasts until the process ends, as its thread does.
ma_engine* engine() {
    static ma_engine instance;
    static const bool is_open = ma_engine_init(nullptr, &instance) == MA_SUCCESS;
    return is_open ? &instance : nullptr;
}

class MiniaudioVoice final : public Voice {
public:
    MiniaudioVoice() = default;
    MiniaudioVoice(const MiniaudioVoice&) = delete;
    MiniaudioVoice& operator=(const MiniaudioVoice&) = delete;
    ~MiniaudioVoice() override { stop(); }

    void play(const SoundBuffer& buffer, float pan, bool loops) override {
        stop();
        samples_ = std::static_pointer_cast<const Samples>(buffer.native);
        ma_audio_buffer_ref_init(ma_format_s16, 1, samples_->data(), samples_->size(), &source_);
        source_.sampleRate = sample_rate;
        if (ma_sound_init_from_data_source(engine(), &source_, MA_SOUND_FLAG_NO_SPATIALIZATION, nullptr,
                                           &sound_) != MA_SUCCESS) {
            samples_.reset();
            return;
        }
        ma_sound_set_pan(&sound_, pan);
        ma_sound_set_looping(&sound_, loops ? MA_TRUE : MA_FALSE);
        set(volume_, pitch_);
        ma_sound_start(&sound_);
    }

    void set(float volume, float pitch) override {
        volume_ = volume;
        pitch_ = pitch;
        if (samples_) {
            ma_sound_set_volume(&sound_, volume);
            ma_sound_set_pitch(&sound_, pitch);
        }
    }

    float loudness() const override {
        return samples_ && ma_sound_is_playing(&sound_) != MA_FALSE ? volume_ : -1;
    }

private:
    void stop() {
        if (samples_) {
            ma_sound_uninit(&sound_);
            samples_.reset();
        }
    }

    /// `source_` and `sound_` are set up while there are samples.
    std::shared_ptr<const Samples> samples_;
    ma_audio_buffer_ref source_{};
    ma_sound sound_{};
    float volume_ = 1;
    float pitch_ = 1;
};

} // namespace

bool has_sound_output() {
    return engine() != nullptr;
}

SoundBuffer make_sound_buffer(std::span<const std::int16_t> samples) {
    return {std::make_shared<Samples>(samples.begin(), samples.end())};
}

std::unique_ptr<Voice> make_voice() {
    return std::make_unique<MiniaudioVoice>();
}

void set_master_volume(float volume) {
    ma_engine_set_volume(engine(), volume);
}

} // namespace marble::client
