// A page is a screen that is one form, made anew in each frame.
#pragma once

#include "client/screens/screen.h"
#include "client/ui/form.h"

#include <string>

namespace marble::client {

/// Makes a page from `rows`, which is called with the form and the frame, and holds the page's state.
template <typename Rows>
ScreenPtr make_page(std::string title, Rows rows, Form::Place place = Form::Place::Centre,
                    std::size_t first_focus = 0) {
    struct Page : Screen {
        explicit Page(Rows given) : rows(std::move(given)) {}
        Layer layer() const override { return place == Form::Place::Bottom ? Layer::ChatLine : Layer::Page; }
        void run_frame(const Frame& frame) override {
            Form form{frame.ui, state, title.c_str(), place};
            rows(form, frame);
        }

        Rows rows;
        std::string title;
        Form::Place place{};
        FormState state;
    };
    const auto page = std::make_shared<Page>(std::move(rows));
    page->title = std::move(title);
    page->place = place;
    page->state.focus = first_focus;
    return page;
}

struct PageOption {
    std::string label;
    std::string detail{};
    /// The action runs once the page has closed. Esc closes the page, and runs no action.
    std::function<void()> action{};
};

/// Makes a page that is only a choice between some buttons.
inline ScreenPtr question_page(std::string title, std::string text, std::vector<PageOption> options) {
    return make_page(std::move(title),
                     [text = std::move(text), options = std::move(options)](Form& form, const Frame& frame) {
                         if (!text.empty()) {
                             form.note(text);
                         }
                         const PageOption* chosen = nullptr;
                         for (const PageOption& option : options) {
                             if (form.button(option.label, option.detail)) {
                                 chosen = &option;
                             }
                         }
                         if (chosen != nullptr || form.wants_back()) {
                             frame.screens.close_page();
                         }
                         if (chosen != nullptr && chosen->action) {
                             chosen->action();
                         }
                     });
}

} // namespace marble::client
