#include "client/screens/app.h"

#include "client/platform/browser.h"
#include "common/text/escape.h"

namespace marble::client {

App::App(PlayOptions options, Settings& settings, LevelLibrary& levels, Notices& notices, Fonts& fonts,
         RenderTarget& target)
    : options_(std::move(options)), settings_(settings), levels_(levels), notices_(notices),
      canvas_(target, fonts), world_(target, canvas_), ui_(target, canvas_, fonts),
      render_{target, canvas_, world_, pictures_, audio_, controls_, settings} {
    if (!audio_.has_device()) {
        print_warning("there is no audio device, so the game is silent");
    }
    screens_.open(Menu::Main);
    page_ = screens_.page();
}

ScreenPtr App::make_menu(Menu menu) {
    switch (menu) {
    case Menu::Main:
        return main_page(launcher_, levels_, notices_, render_);
    case Menu::Join:
        return join_page(launcher_, options_, settings_);
    case Menu::Settings:
        return settings_page(options_, settings_, launcher_.session() != nullptr);
    case Menu::TimeTrials:
        return time_trials_page(solo_services());
    case Menu::Tour:
        return tour_page(solo_services());
    case Menu::Replays:
        return replays_page(solo_services());
    case Menu::Host:
    case Menu::Editor:
        if constexpr (!is_browser) {
            return menu == Menu::Host ? host_page(launcher_, options_, settings_)
                                      : editor_files_page(editor_services());
        }
    }
    return nullptr;
}

std::optional<Error> App::start(FirstScreen first) {
    std::optional<Error> error;
    if (first.replay) {
        screens_.open(replay_screen(std::move(*first.replay), false, solo_services()));
    } else if (first.document) {
        if constexpr (!is_browser) {
            edit(std::move(*first.document), editor_services());
        }
    } else if (first.menu) {
        screens_.open(*first.menu);
    } else if (first.destination) {
        levels_.refresh();
        error = launcher_.join(*first.destination);
    } else if (options_.wants_own_game()) {
        error = launcher_.play_solo(Launcher::Solo::Endless);
    }
    note_page_change();
    return error;
}

void App::handle(const InputEvent& event) {
    if (event.kind == InputEvent::Close) {
        screens_.ask_to_quit();
    }
    events_.push_back(event);
}

void App::run_frame(Time now) {
    handle_events(now);
    audio_.set_volume(settings_.volume);
    canvas_.text_scale = static_cast<float>(settings_.text_size) / 100;
    canvas_.reduced_motion = settings_.reduced_motion;
    render_.target.clear(colour(info(Tile::Drop).rgb));
    screens_.scene()->run_frame(frame_at(now));
    launcher_.update(now);

    note_page_change();
    ui_.begin_frame(controls_.menu_move(ui_.is_typing(), now), controls_.touch().is_in_use(), now);
    if (page_) {
        page_->run_frame(frame_at(now));
    }
    ui_.end_frame();
    if (ui_.was_used()) {
        audio_.play({Cue::Tick, 0.3F});
    }
    note_page_change();

    audio_.music.update(audio_.has_device() && settings_.volume > 0 ? settings_.music_volume : 0, now);
    notices_.draw(canvas_, now);
    canvas_.flush();
    controls_.end_frame();
}

void App::skip_frame(Time now) {
    for (; !events_.empty(); events_.pop_front()) {
        controls_.handle(events_.front());
    }
    controls_.release_all();
    audio_.roll({}, 1);
    audio_.music.update(0, now);
    screens_.scene()->skip_frame(now);
    launcher_.update(now);
    note_page_change();
}

void App::handle_events(Time now) {
    // A press in a menu decides what the next one means, so there each gets a frame, however slow the frames
    // are. Losing the focus counts as a press, since it would wipe out one before it.
    const auto is_press = [](const InputEvent& event) {
        return event.is_press() || event.kind == InputEvent::FocusLost;
    };
    controls_.touch().set_screen(canvas_.size(), canvas_.scale(), page_ != nullptr);
    bool takes_presses = !page_ || ui_.is_ready();
    for (; !events_.empty() && (takes_presses || !is_press(events_.front())); events_.pop_front()) {
        InputEvent event = events_.front();
        const std::optional<Key> pressed = event.pressed_key();
        const bool ends_turn =
            page_ ? is_press(event) : pressed == key("Escape") || pressed == settings_.key_for(Command::Chat);
        controls_.handle(event);
        // Shortcuts such as Ctrl+S go by what a key types, and steering by where it is.
        if (event.key) {
            event.key = controls_.layout().shortcut(*event.key);
        }
        ui_.handle(event);
        screens_.scene()->handle(event, frame_at(now));
        if (ends_turn || page_ != screens_.page()) {
            takes_presses = false;
        }
        if (pressed == key("F3")) {
            shows_net_graph_ = !shows_net_graph_;
        } else if (pressed == key("F11")) {
            settings_.full_screen = !settings_.full_screen;
        }
    }
}

/// Drops the input that opened or closed a page, which is not meant for the next page, nor for the game.
void App::note_page_change() {
    if (page_ != screens_.page()) {
        page_ = screens_.page();
        controls_.release_all();
        ui_.drop_input();
    }
}

} // namespace marble::client
