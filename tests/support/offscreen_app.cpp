#include "tests/support/offscreen_app.h"

#include "tests/support/process.h"
#include "tests/support/window_events.h"

#include <cstdlib>

namespace marble::test {

OffscreenApp::OffscreenApp(const PlayOptions& options, sf::Vector2u size) {
    for (const char* variable : {"XDG_DATA_HOME", "XDG_CONFIG_HOME", "XDG_CACHE_HOME"}) {
        setenv(variable, home_.path().c_str(), 1);
    }
    target_.create(size.x, size.y);
    desk_.emplace(options, Settings{});
    app_.emplace(*desk_, *fonts_, target_, Gamepads{[](unsigned /*index*/) { return ""; }});
}

void OffscreenApp::settle(int frames) {
    for (int frame = 0; frame < frames; ++frame) {
        now_ += std::chrono::milliseconds{20};
        app_->draw_frame(now_);
    }
}

void OffscreenApp::press(std::initializer_list<sf::Keyboard::Key> keys, bool with_control) {
    for (const sf::Keyboard::Key key : keys) {
        for (const sf::Event::EventType type : {sf::Event::KeyPressed, sf::Event::KeyReleased}) {
            sf::Event event = key_event(type, key);
            event.key.control = with_control && type == sf::Event::KeyPressed;
            app_->handle(event);
        }
        settle();
    }
}

void OffscreenApp::type(std::u32string_view text) {
    for (const char32_t character : text) {
        app_->handle(text_event(character));
    }
    settle();
}

bool OffscreenApp::play_until(const std::function<bool()>& condition) {
    return eventually([&] {
        settle(1);
        return condition();
    });
}

sf::Image OffscreenApp::picture() {
    target_.display();
    return target_.getTexture().copyToImage();
}

} // namespace marble::test
