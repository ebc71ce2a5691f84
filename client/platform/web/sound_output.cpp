// Sound output through audio.js.
#include "client/platform/sound_output.h"

#include "client/platform/web/page.h"

namespace marble::client {
namespace {

class WebVoice : public Voice {
public:
    ~WebVoice() override { voice_.call<void>("release"); }

    void play(const SoundBuffer& buffer, float pan, bool loops) override {
        voice_.call<void>("play", *static_cast<const JsValue*>(buffer.native.get()), pan, loops);
    }
    void set(float volume, float pitch) override { voice_.call<void>("set", volume, pitch); }
    float loudness() const override { return voice_.call<float>("loudness"); }

private:
    JsValue voice_ = page_part("audio").call<JsValue>("makeVoice");
};

} // namespace

bool has_sound_output() {
    return !page_part("audio").isNull();
}

SoundBuffer make_sound_buffer(std::span<const std::int16_t> samples) {
    const auto view = emscripten::typed_memory_view(samples.size(), samples.data());
    return {
        std::make_shared<const JsValue>(page_part("audio").call<JsValue>("makeBuffer", view, sample_rate))};
}

std::unique_ptr<Voice> make_voice() {
    return std::make_unique<WebVoice>();
}

void set_master_volume(float volume) {
    page_part("audio").call<void>("setVolume", volume);
}

} // namespace marble::client
