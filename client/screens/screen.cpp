#include "client/screens/screen.h"

#include <algorithm>

namespace marble::client {

void ScreenStack::open(ScreenPtr screen) {
    if (screen->layer() == Screen::Layer::Scene) {
        close_pages();
    }
    screens_.push_back(std::move(screen));
}

void ScreenStack::close_above(const Screen* screen) {
    while (!screens_.empty() && screens_.back().get() != screen) {
        screens_.pop_back();
    }
}

void ScreenStack::close_scene() {
    close_pages();
    if (screens_.size() > 1) {
        screens_.pop_back();
    }
    if (screens_.size() == 1) {
        open(Menu::Main);
    }
}

ScreenPtr ScreenStack::scene() const {
    return *std::find_if(screens_.rbegin(), screens_.rend(),
                         [](const ScreenPtr& screen) { return screen->layer() == Screen::Layer::Scene; });
}

void ScreenStack::ask_to_quit() {
    // The copy keeps each screen alive while one that refuses changes the stack.
    if (std::ranges::all_of(std::vector{screens_}, &Screen::lets_quit)) {
        quit();
    }
}

} // namespace marble::client
