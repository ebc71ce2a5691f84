// A page that is only a choice between some buttons.
#include "client/screens/pages.h"

namespace marble::client {
namespace {

class QuestionPage : public Page {
public:
    QuestionPage(std::string title, std::string text, std::vector<PageOption> options)
        : title_(std::move(title)), text_(std::move(text)), options_(std::move(options)) {}

    void show(Desk& desk, Ui& ui, Controls& /*controls*/, Time /*now*/) override {
        Form form{ui, state_, title_.c_str()};
        if (!text_.empty()) {
            form.note(text_);
        }
        const PageOption* chosen = nullptr;
        for (const PageOption& option : options_) {
            if (form.button(option.label, option.detail)) {
                chosen = &option;
            }
        }
        if (chosen != nullptr || form.wants_back()) {
            desk.close_page();
        }
        if (chosen != nullptr && chosen->action) {
            chosen->action(desk);
        }
    }

private:
    std::string title_;
    std::string text_;
    std::vector<PageOption> options_;
};

} // namespace

std::shared_ptr<Page> question_page(std::string title, std::string text, std::vector<PageOption> options) {
    return std::make_shared<QuestionPage>(std::move(title), std::move(text), std::move(options));
}

} // namespace marble::client
