// A menu as a column of rows, made anew in each frame. Every row works by mouse, touch, keyboard and gamepad.
#pragma once

#include "client/ui/qr_code.h"
#include "client/ui/ui.h"

#include <cstddef>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace marble::client {

/// What a form remembers from one frame to the next.
struct FormState {
    std::size_t focus = 0;
    /// The rows are known by the hashes of their labels. When rows come and go, the focus stays with its
    /// label.
    std::vector<std::size_t> rows;
    /// The card that has the focus, in a row of them.
    std::size_t column = 0;
    /// The letter that is offered, while a field is being filled in with a gamepad.
    std::optional<int> letter{};
    /// The focus is to be scrolled into view.
    bool moved = true;
    QrCode qr_code{};
};

struct Field {
    std::size_t max_characters;
    /// The hint is shown while the field is empty.
    const char* hint = "";
    bool secret = false;
};

/// A button with a picture, which is a level's or some marbles.
struct Card {
    std::string label{};
    std::string detail{};
    Texture picture{};
    std::vector<Skin> marbles{};
    bool is_dimmed = false;
    /// How many of three stars are lit, on a card that shows them.
    std::optional<std::size_t> stars{};
};

class Form {
public:
    /// The main menu is at the left too, with the logo for its title.
    enum class Place : std::uint8_t { Centre, Left, MainMenu, Bottom };

    Form(Ui& ui, FormState& state, const char* title, Place place = Place::Centre);
    Form(const Form&) = delete;
    Form& operator=(const Form&) = delete;
    ~Form();

    // These rows can have the focus.

    /// Adds a button, and returns true when it is chosen.
    bool button(std::string_view label, std::string_view detail = {});
    /// Adds a row with two arrows, and returns how the value is to be changed: by -1, 0 or 1.
    int stepper(std::string_view label, std::string_view value);
    void toggle(std::string_view label, bool& value);
    /// Adds a text field, and returns true on Enter.
    bool text(std::string_view label, std::string& value, const Field& field);
    /// Adds cards of `height` points in rows of `columns`, and returns the index of one that is chosen.
    std::optional<std::size_t> cards(std::span<const Card> all, std::size_t columns, float height);
    /// Adds one row of cards of which one is `selected`, and returns the one that is selected now.
    std::size_t choice(std::string_view label, std::span<const Card> all, std::size_t selected, float height);
    /// Adds one row of cards as stops along a winding trail, and returns the index of one that is chosen.
    std::optional<std::size_t> trail(std::span<const Card> all, float height, bool runs_backwards);
    /// Adds the two rows that choose a marble's colour and one of the first `patterns`.
    void skin(Skin& skin, std::uint8_t patterns);
    /// Returns how many cards of `least_width` points fit side by side.
    std::size_t columns_of(float least_width) const;
    /// Adds a button that Esc and the pad's back button press too.
    bool back(std::string_view label = "Back") { return button(label) || wants_back(); }

    // These rows only show something.

    void focus_last_row();
    void heading(std::string_view text);
    /// Adds cards that cannot be chosen.
    void gallery(std::span<const Card> all, std::size_t columns, float height);
    void note(std::string_view text, std::uint32_t tint = rgb::quiet_text);
    /// Adds a row that looks like a button's, and cannot be chosen.
    void fact(std::string_view label, std::string_view value);
    /// Shows the link as a QR code, with a caption beside it. A form can have one.
    void qr_code(const std::string& link, std::string_view caption);

    std::size_t focus() const { return state_.focus; }
    void set_focus(std::size_t row) { state_.focus = row; }
    void focus_card(std::size_t row, std::size_t column) {
        state_.focus = row;
        state_.column = column;
    }
    bool wants_back() const { return move_.back; }
    /// Makes the form ignore all keys and pads in this frame.
    void ignore_input() { move_ = {}; }

private:
    struct Row {
        Rect box;
        bool focused;
        bool clicked;
    };

    void place_window(Place place) const;
    /// Returns the right part of a row, as far as its label leaves room.
    Rect beside_label(Rect box, std::string_view label) const;
    void edit_in_imgui(Rect slot, std::string& value, const Field& field, bool typing);
    void edit_in_browser(Rect slot, std::string_view label, std::string& value, const Field& field,
                         bool typing);
    Row next_row(std::string_view label, bool clickable = true);
    /// Makes room for a row of `height` pixels, and draws nothing.
    Row reserve_row(std::string_view label, float height, bool clickable);
    // These are in form_cards.cpp, like the public functions that show cards.
    void draw_logo();
    /// Draws a row's cards in the boxes that `box_of` gives, and returns the column of one that is chosen.
    std::optional<std::size_t> pick_in_row(const Row& row, std::span<const Card> row_cards,
                                           const std::function<Rect(std::size_t)>& box_of);
    Rect card_box(Rect row, std::size_t column, std::size_t columns) const;
    void draw_card(const Card& card, Rect box, bool focused, bool is_lit);
    void write(std::string_view text, Rect box, Align align, std::uint32_t tint,
               TextSize size = TextSize::Body);
    void pick_letters(std::string& value, const Field& field);

    Ui& ui_;
    FormState& state_;
    MenuMove move_;
    float scale_;
    std::vector<std::size_t> rows_;
};

/// Steps through `count` choices, going round at the ends.
template <typename Choice>
void cycle(Choice& choice, int way, std::size_t count) {
    const std::size_t step = way < 0 ? count - 1 : static_cast<std::size_t>(way);
    choice = static_cast<Choice>((static_cast<std::size_t>(choice) + step) % count);
}

} // namespace marble::client
