#include "tests/support/offscreen_app.h"

#include "tests/support/process.h"
#include "tests/support/window_events.h"

#include <cstdlib>

namespace marble::test {

OffscreenApp::OffscreenApp(const PlayOptions& options, unsigned width, unsigned height)
    : levels(options, notices), target_(width, height) {
    for (const char* variable : {"XDG_DATA_HOME", "XDG_CONFIG_HOME", "XDG_CACHE_HOME"}) {
        setenv(variable, home_.path().c_str(), 1);
    }
    notices.report(levels.load());
    app_.emplace(options, settings, levels, notices, *fonts_, target_);
}

void OffscreenApp::settle(int frames) {
    for (int frame = 0; frame < frames; ++frame) {
        now += std::chrono::milliseconds{20};
        app_->run_frame(now);
    }
}

void OffscreenApp::press(std::initializer_list<Key> keys, bool with_control) {
    for (const Key key : keys) {
        for (const InputEvent::Kind type : {InputEvent::KeyDown, InputEvent::KeyUp}) {
            app_->handle({.kind = type, .key = key, .control = with_control && type == InputEvent::KeyDown});
        }
        settle();
    }
}

void OffscreenApp::type(std::u32string_view text) {
    for (const char32_t character : text) {
        app_->handle({.kind = InputEvent::Text, .character = character});
    }
    settle();
}

bool OffscreenApp::play_until(const std::function<bool()>& condition) {
    return eventually([&] {
        settle(1);
        return condition();
    });
}

} // namespace marble::test
