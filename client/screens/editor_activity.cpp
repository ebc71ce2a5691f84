// The level editor: turns keys and the mouse into the workshop's edits.
#include "client/draft/inspector.h"
#include "client/editor/easel.h"
#include "client/editor/toolbar.h"
#include "client/screens/activities.h"
#include "client/screens/editor_pages.h"
#include "client/screens/pages.h"
#include "common/level/parse.h"

#include <fmt/core.h>

namespace marble {
namespace {

using namespace std::chrono_literals;

constexpr Time rescue_interval = 2s;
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
    explicit EditorActivity(DraftFile file) : level_(std::move(file)) {}

    void handle(const sf::Event& event, Desk& desk, const Props& props) override {
        set_up(props);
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
                props.controls.layout().types_other_script(*pressed)) {
                workshop().choose(*tile);
            }
        } else if (event.type == sf::Event::TextEntered && event.text.unicode > ' ' &&
                   event.text.unicode < 0x7f && !is_command_) {
            if (const auto tile = tile_for(static_cast<char>(event.text.unicode))) {
                workshop().choose(*tile);
            }
        } else {
            handle_mouse(event, desk, props);
        }
    }

    void show(Desk& desk, const Props& props, Time now) override {
        set_up(props);
        const Draft& draft = workshop().draft();
        const bool covered = desk.top_page() != nullptr;
        const float elapsed =
            std::min(std::chrono::duration<float>{now - std::exchange(last_frame_, now)}.count(), 0.1F);
        if (!covered) {
            const auto held = [&](Key one) { return props.controls.is_down(one) ? 1.F : 0.F; };
            easel_->pan(
                sf::Vector2f{held(key("Right")) - held(key("Left")), held(key("Down")) - held(key("Up"))} *
                    (pan_points_per_second * elapsed),
                draft);
        }
        look_after(desk, now);
        props.speaker.roll({}, 1);
        const bool on_map = !covered && mouse_.x > Toolbar::width;
        easel_->draw(workshop(), on_map ? std::optional{pointer()} : std::nullopt, inspector_.problems(),
                     std::chrono::duration<float>{now % 1h}.count());
        draw_status(props.canvas, covered, on_map);
        toolbar_->draw(props.canvas, workshop(), covered ? sf::Vector2f{} : mouse_);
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
    void set_up(const Props& props) {
        if (!easel_) {
            easel_.emplace(props.target, props.canvas, Toolbar::width);
            toolbar_.emplace();
        }
        if (const Draft& draft = workshop().draft();
            std::exchange(fitted_for_, draft.far_corner()) != draft.far_corner()) {
            easel_->fit(draft);
        }
    }

    Workshop& workshop() { return level_.workshop; }
    Pointer pointer() const { return easel_->pointer_at(mouse_, snaps_); }

    void press(Key pressed, bool with_shift, Desk& desk) {
        if (!workshop().pending().empty() && (pressed == key("Enter") || pressed == key("Escape"))) {
            workshop().finish();
        } else if (pressed == key("Home")) {
            easel_->fit(workshop().draft());
        } else if (pressed == key("Page Up") || pressed == key("Page Down")) {
            easel_->zoom(pressed == key("Page Up") ? 1.25F : 0.8F, mouse_);
        } else if (pressed == key("Z") && is_command_ && with_shift) {
            workshop().redo();
        } else if (const auto* found = std::ranges::find(
                       shortcuts, std::pair{pressed, is_command_},
                       [](const Shortcut& one) { return std::pair{one.key, one.with_control}; });
                   found != shortcuts.end()) {
            obey(found->choice, desk);
        }
    }

    void handle_mouse(const sf::Event& event, Desk& desk, const Props& props) {
        if (event.type == sf::Event::MouseMoved) {
            const sf::Vector2f before =
                std::exchange(mouse_, props.locate(event.mouseMove.x, event.mouseMove.y));
            panning_ ? easel_->pan(before - mouse_, workshop().draft()) : workshop().drag(pointer());
        } else if (event.type == sf::Event::MouseWheelScrolled) {
            easel_->zoom(std::pow(1.15F, event.mouseWheelScroll.delta), mouse_);
        } else if (event.type == sf::Event::MouseButtonReleased || event.type == sf::Event::LostFocus) {
            panning_ = false;
            workshop().release();
        } else if (event.type == sf::Event::MouseButtonPressed) {
            mouse_ = props.locate(event.mouseButton.x, event.mouseButton.y);
            panning_ = event.mouseButton.button == sf::Mouse::Middle;
            if (const auto choice = Toolbar::choice_at(mouse_)) {
                obey(*choice, desk);
            } else if (mouse_.x > Toolbar::width && !panning_) {
                workshop().press(pointer(), event.mouseButton.button == sf::Mouse::Right);
            }
        }
    }

    void obey(const EditorChoice& choice, Desk& desk) {
        if (const auto* tool = std::get_if<Tool>(&choice)) {
            workshop().choose(*tool);
        } else if (const auto* tile = std::get_if<Tile>(&choice)) {
            workshop().choose(*tile);
        } else {
            carry_out(std::get<EditorCommand>(choice), desk);
        }
    }

    void carry_out(EditorCommand command, Desk& desk) {
        workshop().release();
        switch (command) {
        case EditorCommand::NextMirror:
            return cycle(workshop().mirror, 1, static_cast<std::size_t>(Mirror::Both) + 1);
        case EditorCommand::NextBounce:
            return workshop().set_bounce(next_bounce(workshop().bounce()));
        case EditorCommand::Undo:
            return workshop().undo();
        case EditorCommand::Redo:
            return workshop().redo();
        case EditorCommand::Level:
            workshop().finish();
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
        workshop().finish();
        static_cast<void>(level_.file.keep_safe(workshop().draft())); // A failure has been reported already.
        Draft named = workshop().draft();
        named.name = level_.title();
        const auto parsed = parse_level(level_.file.text_of(named), "the level");
        if (const auto error = parsed ? desk.try_out(parsed->level) : parsed.error()) {
            desk.warn("It cannot be played yet: " +
                      error->message.substr(parsed ? 0 : error->message.find(": ") + 2));
        }
    }

    void look_after(Desk& desk, Time now) {
        // What was said before an edit may no longer be true.
        if (std::exchange(noticed_, workshop().revision()) != workshop().revision()) {
            desk.notices.clear();
        }
        if (const auto refusal = workshop().take_refusal(); refusal && desk.notices.empty()) {
            desk.warn("That is too much: " + *refusal);
        }
        inspector_.update(workshop().revision(), [&] {
            Draft tidied = workshop().draft();
            tidy(tidied);
            return level_.file.text_of(tidied);
        });
        if (rescued_ != workshop().revision() && now - rescued_at_ >= rescue_interval) {
            rescued_ = workshop().draft() == workshop().history().present() ? workshop().revision() : 0;
            rescued_at_ = now;
            if (const auto error = level_.file.keep_safe(workshop().history().present());
                error && !std::exchange(has_warned_, true)) {
                desk.warn("A crash would lose what is not saved: " + error->message);
            }
        }
    }

    void draw_status(Canvas& canvas, bool covered, bool on_map) {
        const Draft& draft = workshop().draft();
        const float left = Toolbar::width + 14;
        const sf::Vector2f size = canvas.size();
        const std::vector<Problem>& problems = inspector_.problems();
        const std::size_t listed = covered ? 0 : std::min(problems.size(), most_problems_listed);
        canvas.boxes(std::array{sf::FloatRect{0, 0, size.x, 40 + 20 * static_cast<float>(listed)},
                                sf::FloatRect{0, size.y - 30, size.x, 30}},
                     colour(rgb::panel, 0.85F));
        canvas.text(canvas.fitted(level_.title(), 18, 380) + (level_.is_saved() ? "" : "  (not saved)"),
                    {left, 20}, {18, colour(rgb::gold)});
        canvas.text(
            fmt::format("{} \u00d7 {}   \u00b7   {}", draft.grid.width, draft.grid.height,
                        problems.empty() ? "no problems" : fmt::format("problems: {}", problems.size())),
            {size.x - 14, 20}, {14, colour(problems.empty() ? rgb::good : rgb::warning), Align::Right});
        for (std::size_t number = 0; number < listed; ++number) {
            canvas.text(canvas.fitted(problems[number].text, 14, size.x - left - 14),
                        {left, 46 + 20 * static_cast<float>(number)}, {14, colour(rgb::warning)});
        }
        const char* lines =
            workshop().pending().empty()
                ? "Click: begin a line.   Drag a point or a line: move it.   Right click: remove.   Shift: "
                  "no snapping"
                : "Click: another point.   Right click or Enter: end the line.   Shift: no snapping";
        const bool draws_lines = workshop().tool() == Tool::Polyline;
        canvas.text(draws_lines ? lines
                                : "Right button: make a drop.   Wheel: zoom.   Arrows or middle button: "
                                  "move.   Home: see all",
                    {left, size.y - 15}, {13, colour(rgb::quiet_text)});
        const Point point = workshop().snapped(pointer());
        const TilePos tile = tile_under({px(pointer().at.x), px(pointer().at.y)});
        if (on_map && (draws_lines || draft.contains(tile))) {
            canvas.text(draws_lines ? fmt::format("{}, {} px", point.x, point.y)
                                    : fmt::format("{}, {}", tile.x + 1, tile.y + 1),
                        {size.x - 14, size.y - 15}, {13, colour(rgb::text), Align::Right});
        }
    }

    OpenLevel level_;
    Inspector inspector_;
    /// These two need the window.
    std::optional<Easel> easel_;
    std::optional<Toolbar> toolbar_;
    Point fitted_for_;

    Time last_frame_{};

    sf::Vector2f mouse_;
    bool panning_ = false;
    bool snaps_ = true;
    bool is_command_ = false;

    std::uint64_t noticed_ = 0;
    std::uint64_t rescued_ = 0;
    Time rescued_at_{};
    bool has_warned_ = false;
};

} // namespace

std::shared_ptr<Activity> editor_activity(DraftFile file) {
    return std::make_shared<EditorActivity>(std::move(file));
}

} // namespace marble
