// The window, its events, text fields, the clipboard and the main loop, through the page.
#include "client/platform/window.h"

#include "client/platform/browser.h"
#include "client/platform/web/web_target.h"
#include "common/transport/clock.h"

#include <emscripten/html5.h>

namespace marble::client {
namespace {

/// These are the names that input.js and gamepads.js use.
constexpr std::array<std::pair<std::string_view, InputEvent::Kind>, 18> event_kinds{
    {{"FocusLost", InputEvent::FocusLost},
     {"FocusGained", InputEvent::FocusGained},
     {"KeyDown", InputEvent::KeyDown},
     {"KeyUp", InputEvent::KeyUp},
     {"MouseMove", InputEvent::MouseMove},
     {"MouseDown", InputEvent::MouseDown},
     {"MouseUp", InputEvent::MouseUp},
     {"Wheel", InputEvent::Wheel},
     {"TouchScreenFound", InputEvent::TouchScreenFound},
     {"TouchDown", InputEvent::TouchDown},
     {"TouchMove", InputEvent::TouchMove},
     {"TouchUp", InputEvent::TouchUp},
     {"PadConnected", InputEvent::PadConnected},
     {"PadDisconnected", InputEvent::PadDisconnected},
     {"PadStickX", InputEvent::PadStickX},
     {"PadStickY", InputEvent::PadStickY},
     {"PadButtonDown", InputEvent::PadButtonDown},
     {"PadButtonUp", InputEvent::PadButtonUp}}};

template <typename T>
T member_of(const JsValue& event, const char* name) {
    const JsValue member = event[name];
    return member.isUndefined() ? T{} : member.as<T>();
}

template <typename Enum>
std::optional<Enum> find_by_name(const auto& names, const std::string& name) {
    const auto found = std::ranges::find(names, name);
    return found != names.end() ? std::optional{static_cast<Enum>(found - names.begin())} : std::nullopt;
}

class WebWindow final : public Window {
public:
    bool is_full_screen() const override { return screen_.call<bool>("isFullScreen"); }
    void reopen(bool full_screen, Vec2 /*size*/) override {
        screen_.call<void>("setFullScreen", full_screen);
    }
    const KeyboardLayout& layout() const override { return layout_; }
    /// A hidden tab gets no frames at all. The server then keeps its seat, as for a connection that is down.
    bool is_hidden() const override { return false; }
    RenderTarget& target() override { return target_; }

    std::vector<InputEvent> poll() override {
        std::vector<InputEvent> events;
        for (const JsValue& event :
             emscripten::vecFromJSArray<JsValue>(page_part("input").call<JsValue>("takeEvents"))) {
            const auto key = find_by_name<Key>(key_names, member_of<std::string>(event, "key"));
            const auto name = event["kind"].as<std::string>();
            const auto kind =
                std::ranges::find_if(event_kinds, [&](const auto& known) { return known.first == name; });
            if (kind != event_kinds.end()) {
                events.push_back({.kind = kind->second,
                                  .key = key,
                                  .position = {member_of<float>(event, "x"), member_of<float>(event, "y")},
                                  .amount = member_of<float>(event, "amount"),
                                  .pad = member_of<unsigned>(event, "pad"),
                                  .pad_button = static_cast<PadButton>(member_of<unsigned>(event, "button")),
                                  .pad_model = member_of<std::string>(event, "model"),
                                  .finger = member_of<int>(event, "finger")});
            } else if (name == "KeyLabel" && key && is_character_key(*key)) {
                layout_.set(*key, {.plain = member_of<unsigned>(event, "plain"),
                                   .printed = member_of<unsigned>(event, "printed")});
            }
        }
        return events;
    }

    /// A page has no simulated network, which is all that `idle` is for.
    void run(const std::function<bool(Time)>& frame, const std::function<bool(Time)>& /*idle*/) override {
        frame_ = frame;
        emscripten_request_animation_frame_loop(
            [](double /*time*/, void* window) -> EM_BOOL {
                return static_cast<WebWindow*>(window)->run_frame();
            },
            this);
    }

private:
    bool run_frame() {
        target_.fit_to_page();
        const bool goes_on = frame_(real_time());
        page_part("textFields").call<void>("endFrame");
        return goes_on;
    }

    JsValue screen_ = page_part("screen");
    WebTarget target_;
    KeyboardLayout layout_;
    std::function<bool(Time)> frame_;
};

} // namespace

/// A browser tells the layout only key by key, and later.
KeyboardLayout primary_keyboard_layout() {
    return {};
}

/// A page cannot start in full screen, and has the size that the browser gives it.
std::unique_ptr<Window> Window::open(bool /*full_screen*/, Vec2 /*size*/) {
    return std::make_unique<WebWindow>();
}

/// A page may not read the clipboard. Its text fields are the browser's own, and paste by themselves.
std::string read_clipboard() {
    return "";
}

void write_clipboard(std::string_view text) {
    page_part("textFields").call<void>("copy", std::string{text});
}

bool show_text_field(const BrowserTextField& field, std::string& value) {
    JsValue wanted = JsValue::object();
    wanted.set("left", field.box.left);
    wanted.set("top", field.box.top);
    wanted.set("width", field.box.width);
    wanted.set("height", field.box.height);
    wanted.set("textSize", field.text_size);
    wanted.set("label", std::string{field.label});
    wanted.set("hint", std::string{field.hint});
    wanted.set("isSecret", field.is_secret);
    wanted.set("hasFocus", field.has_focus);
    wanted.set("value", value);
    const auto state = page_part("textFields").call<JsValue>("show", field.id, wanted);
    value = state["value"].as<std::string>();
    return state["wasTouched"].as<bool>();
}

void reload_page() {
    JsValue::global("location").call<void>("reload");
}

} // namespace marble::client
