// The stack of screens. A game, a replay, the editor and each page of the menu are all screens.
#pragma once

#include "client/input/controls.h"
#include "client/ui/ui.h"

#include <functional>
#include <memory>
#include <vector>

namespace marble::client {

class ScreenStack;

/// What a screen is given for one frame.
struct Frame {
    Time now;
    ScreenStack& screens;
    Ui& ui;
    Controls& controls;
    bool shows_net_graph;
};

class Screen {
public:
    /// A scene fills the window. The top scene runs, and so does the top page or chat line over it.
    enum class Layer : std::uint8_t { Scene, Page, ChatLine };

    virtual ~Screen() = default;
    virtual Layer layer() const { return Layer::Scene; }
    /// Updates and draws the screen. It never waits.
    virtual void run_frame(const Frame& frame) = 0;

    // The rest are for scenes only.
    /// Takes an event, also while a page is up. Its key is named for what it types.
    virtual void handle(const InputEvent& /*event*/, const Frame& /*frame*/) {}
    /// Stands in for `run_frame` while the window cannot be seen.
    virtual void skip_frame(Time /*now*/) {}
    /// Works between two frames, and returns false if there is no need to.
    virtual bool idle(Time /*now*/) { return false; }
    /// Returns true if the program may end, and else opens a page that asks.
    virtual bool lets_quit() { return true; }
};

using ScreenPtr = std::shared_ptr<Screen>;

/// The pages that any screen can open by name, without having the services that they use.
enum class Menu : std::uint8_t { Main, Host, Join, Settings, Tour, TimeTrials, Replays, Editor };

class ScreenStack {
public:
    /// The `backdrop` is the scene behind the main menu, and is never closed.
    ScreenStack(ScreenPtr backdrop, std::function<ScreenPtr(Menu)> make_menu)
        : screens_{std::move(backdrop)}, make_menu_(std::move(make_menu)) {}
    /// Closes the screens from the top, since a page may refer to the scene below it.
    ~ScreenStack() { close_above(nullptr); }

    /// Opens a screen. A scene takes the place of the pages that are up.
    void open(ScreenPtr screen);
    void open(Menu menu) { open(make_menu_(menu)); }

    void close_page() { screens_.pop_back(); }
    void close_pages() { close_above(scene().get()); }
    void close_above(const Screen* screen);
    /// Closes the top scene with its pages. If that uncovers the backdrop, the main menu opens.
    void close_scene();

    ScreenPtr scene() const;
    /// Returns the top screen, or null if that is a scene.
    ScreenPtr page() const {
        return screens_.back()->layer() == Screen::Layer::Scene ? nullptr : screens_.back();
    }

    /// Quits, unless a screen has something to ask first.
    void ask_to_quit();
    void quit() { is_quitting_ = true; }
    bool is_quitting() const { return is_quitting_; }

private:
    std::vector<ScreenPtr> screens_;
    std::function<ScreenPtr(Menu)> make_menu_;
    bool is_quitting_ = false;
};

} // namespace marble::client
