// The level editor: turns keys and the mouse into edits.
#include "client/document/async_linter.h"
#include "client/editor/editor_viewport.h"
#include "client/editor/toolbar.h"
#include "client/screens/activities.h"
#include "client/screens/editor_pages.h"
#include "client/screens/pages.h"
#include "common/level/parse.h"

#include <fmt/core.h>

namespace marble::client {
namespace {

using namespace std::chrono_literals;

constexpr Time autosave_interval = 2s;
constexpr float pan_points_per_second = 900;
constexpr std::size_t most_problems_listed = 4;

struct Shortcut {
    Key key;
    bool with_control;
    EditorChoice choice;
};

/// None of the plain letters is a tile's, since typing that chooses the tile.
constexpr std::array shortcuts{Shortcut{key("D"), false, Tool::Paint},
                               Shortcut{key("F"), false, Tool::Fill},
                               Shortcut{key("R"), false, Tool::Rectangle},
                               Shortcut{key("L"), false, Tool::Polyline},
                               Shortcut{key("M"), false, EditorCommand::NextMirror},
                               Shortcut{key("K"), false, EditorCommand::NextBounce},
                               Shortcut{key("N"), false, EditorCommand::Level},
                               Shortcut{key("Z"), false, EditorCommand::Size},
                               Shortcut{key("Z"), true, EditorCommand::Undo},
                               Shortcut{key("Y"), true, EditorCommand::Redo},
                               Shortcut{key("S"), true, EditorCommand::Save},
                               Shortcut{key("F5"), false, EditorCommand::Play},
                               Shortcut{key("Escape"), false, EditorCommand::Menu}};

class EditorActivity : public Activity {
public:
    explicit EditorActivity(DocumentFile file) : level_(std::move(file)) {}

    void handle(const sf::Event& event, Desk& desk, const RenderServices& services) override {
        set_up(services);
        if (event.type == sf::Event::KeyPressed || event.type == sf::Event::KeyReleased) {
            const bool is_shift =
                event.key.code == sf::Keyboard::LShift || event.key.code == sf::Keyboard::RShift;
            snaps_ = !(is_shift ? event.type == sf::Event::KeyPressed : event.key.shift);
            // AltGr, with which some keyboards type tiles, comes as Control and Alt on some systems.
            is_command_ = event.key.control && !event.key.alt;
        }
        if (const auto pressed = pressed_key(event)) {
            press(*pressed, event.key.shift, desk);
            // A keyboard in another script types no tile's letter, so there the key's position chooses the
            // tile.
            if (const auto tile = tile_for(name(*pressed).front());
                tile && *pressed <= key("Z") && !is_command_ &&
                services.controls.layout().types_other_script(*pressed)) {
                tools().choose(*tile);
            }
        } else if (event.type == sf::Event::TextEntered && event.text.unicode > ' ' &&
                   event.text.unicode < 0x7f && !is_command_) {
            if (const auto tile = tile_for(static_cast<char>(event.text.unicode))) {
                tools().choose(*tile);
            }
        } else {
            handle_mouse(event, desk, services);
        }
    }

    void show(Desk& desk, const RenderServices& services, Time now) override {
        set_up(services);
        const LevelDocument& document = tools().document();
        const bool covered = desk.top_page() != nullptr;
        const float elapsed =
            std::min(std::chrono::duration<float>{now - std::exchange(last_frame_, now)}.count(), 0.1F);
        if (!covered) {
            const auto held = [&](Key one) { return services.controls.is_down(one) ? 1.F : 0.F; };
            viewport_->pan(
                sf::Vector2f{held(key("Right")) - held(key("Left")), held(key("Down")) - held(key("Up"))} *
                    (pan_points_per_second * elapsed),
                document);
        }
        autosave_and_lint(desk, now);
        services.audio.roll({}, 1);
        const bool on_map = !covered && mouse_.x > Toolbar::width;
        viewport_->draw(tools(), on_map ? std::optional{pointer()} : std::nullopt, linter_.problems(),
                        std::chrono::duration<float>{now % 1h}.count());
        draw_status(services.canvas, covered, on_map);
        toolbar_->draw(services.canvas, tools(), covered ? sf::Vector2f{} : mouse_);
    }

    bool lets_quit(Desk& desk) override {
        level_.settle();
        if (level_.is_saved()) {
            return true;
        }
        desk.leave();
        close_level(level_, desk, [](Desk& at) { at.quitting = true; });
        return false;
    }

private:
    void set_up(const RenderServices& services) {
        if (!viewport_) {
            viewport_.emplace(services.target, services.canvas, Toolbar::width);
            toolbar_.emplace();
        }
        if (const LevelDocument& document = tools().document(); fitted_for_ != document.far_corner()) {
            fitted_for_ = document.far_corner();
            viewport_->fit(document);
        }
    }

    EditorTools& tools() { return level_.tools; }
    Pointer pointer() const { return viewport_->pointer_at(mouse_, snaps_); }

    void press(Key pressed, bool with_shift, Desk& desk) {
        if (!tools().pending().empty() && (pressed == key("Enter") || pressed == key("Escape"))) {
            tools().finish();
        } else if (pressed == key("Home")) {
            viewport_->fit(tools().document());
        } else if (pressed == key("Page Up") || pressed == key("Page Down")) {
            viewport_->zoom(pressed == key("Page Up") ? 1.25F : 0.8F, mouse_);
        } else if (pressed == key("Z") && is_command_ && with_shift) {
            tools().redo();
        } else if (const auto* found = std::ranges::find(
                       shortcuts, std::pair{pressed, is_command_},
                       [](const Shortcut& one) { return std::pair{one.key, one.with_control}; });
                   found != shortcuts.end()) {
            obey(found->choice, desk);
        }
    }

    void handle_mouse(const sf::Event& event, Desk& desk, const RenderServices& services) {
        if (event.type == sf::Event::MouseMoved) {
            const sf::Vector2f before =
                std::exchange(mouse_, services.locate(event.mouseMove.x, event.mouseMove.y));
            if (panning_) {
                viewport_->pan(before - mouse_, tools().document());
            } else {
                tools().drag(pointer());
            }
        } else if (event.type == sf::Event::MouseWheelScrolled) {
            viewport_->zoom(std::pow(1.15F, event.mouseWheelScroll.delta), mouse_);
        } else if (event.type == sf::Event::MouseButtonReleased || event.type == sf::Event::LostFocus) {
            panning_ = false;
            tools().release();
        } else if (event.type == sf::Event::MouseButtonPressed) {
            mouse_ = services.locate(event.mouseButton.x, event.mouseButton.y);
            panning_ = event.mouseButton.button == sf::Mouse::Middle;
            if (const auto choice = Toolbar::choice_at(mouse_)) {
                obey(*choice, desk);
            } else if (mouse_.x > Toolbar::width && !panning_) {
                tools().press(pointer(), event.mouseButton.button == sf::Mouse::Right);
            }
        }
    }

    void obey(const EditorChoice& choice, Desk& desk) {
        if (const auto* tool = std::get_if<Tool>(&choice)) {
            tools().choose(*tool);
        } else if (const auto* tile = std::get_if<Tile>(&choice)) {
            tools().choose(*tile);
        } else {
            carry_out(std::get<EditorCommand>(choice), desk);
        }
    }

    void carry_out(EditorCommand command, Desk& desk) {
        tools().release();
        switch (command) {
        case EditorCommand::NextMirror:
            return cycle(tools().mirror, 1, static_cast<std::size_t>(Mirror::Both) + 1);
        case EditorCommand::NextBounce:
            return tools().set_bounce(next_bounce(tools().bounce()));
        case EditorCommand::Undo:
            return tools().undo();
        case EditorCommand::Redo:
            return tools().redo();
        case EditorCommand::Level:
            tools().finish();
            return desk.open(level_settings_page(level_));
        case EditorCommand::Size:
            return desk.open(resize_page(level_));
        case EditorCommand::Play:
            return play(desk);
        case EditorCommand::Save:
            return save_level(level_, desk);
        case EditorCommand::Menu:
            return desk.open(
                question_page("Level editor", "",
                              {{"Back to the editor", "", {}},
                               {"Save", "", [this](Desk& at) { save_level(level_, at); }},
                               {"Save as", "", [this](Desk& at) { save_level(level_, at, true); }},
                               {"Leave the editor", "",
                                [this](Desk& at) { close_level(level_, at, &Desk::end_activity); }}}));
        }
    }

    void play(Desk& desk) {
        tools().finish();
        static_cast<void>(level_.file.autosave(tools().document())); // A failure has been reported already.
        LevelDocument named = tools().document();
        named.name = level_.title();
        const auto parsed = parse_level(level_.file.text_of(named), "the level");
        if (const auto error = parsed ? desk.try_out(parsed->level) : parsed.error()) {
            desk.warn("It cannot be played yet: " +
                      error->message.substr(parsed ? 0 : error->message.find(": ") + 2));
        }
    }

    void autosave_and_lint(Desk& desk, Time now) {
        // What was said before an edit may no longer be true.
        if (noticed_ != tools().revision()) {
            noticed_ = tools().revision();
            desk.notices.clear();
        }
        if (const auto refusal = tools().take_refusal(); refusal && desk.notices.empty()) {
            desk.warn("That is too much: " + *refusal);
        }
        linter_.update(tools().revision(), [&] {
            LevelDocument tidied = tools().document();
            tidy(tidied);
            return level_.file.text_of(tidied);
        });
        if (autosaved_revision_ != tools().revision() && now - autosaved_at_ >= autosave_interval) {
            autosaved_revision_ = tools().document() == tools().history().present() ? tools().revision() : 0;
            autosaved_at_ = now;
            if (const auto error = level_.file.autosave(tools().history().present()); error && !has_warned_) {
                has_warned_ = true;
                desk.warn("A crash would lose what is not saved: " + error->message);
            }
        }
    }

    void draw_status(Canvas& canvas, bool covered, bool on_map) {
        const LevelDocument& document = tools().document();
        const float left = Toolbar::width + 14;
        const sf::Vector2f size = canvas.size();
        const std::vector<Problem>& problems = linter_.problems();
        const std::size_t listed = covered ? 0 : std::min(problems.size(), most_problems_listed);
        canvas.boxes(std::array{sf::FloatRect{0, 0, size.x, 40 + 20 * static_cast<float>(listed)},
                                sf::FloatRect{0, size.y - 30, size.x, 30}},
                     colour(rgb::panel, 0.85F));
        canvas.text(canvas.fitted(level_.title(), 18, 380) + (level_.is_saved() ? "" : "  (not saved)"),
                    {left, 20}, {18, colour(rgb::gold)});
        canvas.text(
            fmt::format("{} \u00d7 {}   \u00b7   {}", document.grid.width, document.grid.height,
                        problems.empty() ? "no problems" : fmt::format("problems: {}", problems.size())),
            {size.x - 14, 20}, {14, colour(problems.empty() ? rgb::good : rgb::warning), Align::Right});
        for (std::size_t number = 0; number < listed; ++number) {
            canvas.text(canvas.fitted(problems[number].text, 14, size.x - left - 14),
                        {left, 46 + 20 * static_cast<float>(number)}, {14, colour(rgb::warning)});
        }
        const char* lines =
            tools().pending().empty()
                ? "Click: begin a line.   Drag a point or a line: move it.   Right click: remove.   Shift: "
                  "no snapping"
                : "Click: another point.   Right click or Enter: end the line.   Shift: no snapping";
        const bool draws_lines = tools().tool() == Tool::Polyline;
        canvas.text(draws_lines ? lines
                                : "Right button: make a drop.   Wheel: zoom.   Arrows or middle button: "
                                  "move.   Home: see all",
                    {left, size.y - 15}, {13, colour(rgb::quiet_text)});
        const Point point = tools().snapped(pointer());
        const TilePos tile = tile_under({px(pointer().at.x), px(pointer().at.y)});
        if (on_map && (draws_lines || document.contains(tile))) {
            canvas.text(draws_lines ? fmt::format("{}, {} px", point.x, point.y)
                                    : fmt::format("{}, {}", tile.x + 1, tile.y + 1),
                        {size.x - 14, size.y - 15}, {13, colour(rgb::text), Align::Right});
        }
    }

    OpenLevel level_;
    AsyncLinter linter_;
    /// These two need the window.
    std::optional<EditorViewport> viewport_;
    std::optional<Toolbar> toolbar_;
    Point fitted_for_;

    Time last_frame_{};

    sf::Vector2f mouse_;
    bool panning_ = false;
    bool snaps_ = true;
    bool is_command_ = false;

    std::uint64_t noticed_ = 0;
    std::uint64_t autosaved_revision_ = 0;
    Time autosaved_at_{};
    bool has_warned_ = false;
};

} // namespace

std::shared_ptr<Activity> editor_activity(DocumentFile file) {
    return std::make_shared<EditorActivity>(std::move(file));
}

} // namespace marble::client
