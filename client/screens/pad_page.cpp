// Rebinds the buttons of the gamepads.
#include "client/screens/pages.h"

namespace marble::client {
namespace {

constexpr std::array<std::string_view, pad_action_names.size()> pad_action_labels{
    "Dash", "Spectator's camera", "Scores", "Menu"};

std::string names_of(const PadButtons& buttons) {
    std::string names;
    for (const PadButton button : buttons) {
        names.append(names.empty() ? "" : ", ").append(pad_button_names[static_cast<std::size_t>(button)]);
    }
    return names;
}

class PadPage : public Page {
public:
    void show(Desk& desk, Ui& ui, Controls& controls, Time /*now*/) override {
        Settings& settings = desk.settings;
        Form form{ui, state_, "Gamepad buttons"};
        if (waiting_) {
            state_.focus = static_cast<std::size_t>(*waiting_);
            if (const auto button = controls.new_pad_button()) {
                settings.rebind(*waiting_, *button);
                waiting_.reset();
            } else if (form.wants_back()) {
                waiting_.reset();
            }
            form.deafen();
        }
        form.note("For every pad, by the names on an Xbox pad. The left stick and the cross steer. In menus, "
                  "A chooses and B goes back.");
        for (std::size_t row = 0; row < pad_action_labels.size(); ++row) {
            const auto action = static_cast<PadAction>(row);
            if (form.button(pad_action_labels[row], waiting_ == action
                                                        ? "press a button, or Esc"
                                                        : names_of(settings.buttons_for(action)))) {
                waiting_ = action;
            }
        }
        if (form.button("Reset the buttons")) {
            settings.pad_buttons = Settings{}.pad_buttons;
        }
        if (form.back()) {
            desk.close_page();
        }
    }

private:
    std::optional<PadAction> waiting_;
};

} // namespace

std::shared_ptr<Page> pad_page() {
    return std::make_shared<PadPage>();
}

} // namespace marble::client
