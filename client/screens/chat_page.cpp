// One line to type in, at the bottom of the game.
#include "client/screens/pages.h"

namespace marble::client {
namespace {

class ChatPage : public Page {
public:
    void show(Desk& desk, Ui& ui, Controls& /*controls*/, Time /*now*/) override {
        Form form{ui, state_, "Chat", Form::Place::Bottom};
        const bool sent =
            form.text("", text_, {.max_characters = max_chat_characters, .hint = "Enter sends, Esc cancels"});
        if (sent && !text_.empty()) {
            desk.client()->ask(Say{text_});
        }
        if (sent || form.wants_back()) {
            desk.close_all_pages();
        }
    }

    bool is_chat() const override { return true; }

private:
    std::string text_;
};

} // namespace

std::shared_ptr<Page> chat_page() {
    return std::make_shared<ChatPage>();
}

} // namespace marble::client
