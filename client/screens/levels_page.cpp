// Proposes one of the server's levels for the next round.
#include "client/screens/pages.h"
#include "common/rules/modes.h"

namespace marble::client {
namespace {

class LevelsPage : public Page {
public:
    void show(Desk& desk, Ui& ui, Controls& /*controls*/, Time /*now*/) override {
        Client& client = *desk.client();
        Form form{ui, state_, "Next level"};
        form.note("With others here it is put to the vote. Alone, you go there at once.");
        const std::vector<LevelListEntry>& entries = client.room().level_list().entries;
        bool chosen = false;
        for (const Mode& mode : all_modes()) {
            for (std::size_t entry = 0; entry < entries.size(); ++entry) {
                if (entries[entry].mode == mode.name && form.button(entries[entry].level, mode.title)) {
                    client.ask(ProposeLevel{entry});
                    chosen = true;
                }
            }
        }
        if (form.back()) {
            desk.close_page();
        } else if (chosen) {
            desk.close_all_pages();
        }
    }
};

} // namespace

std::shared_ptr<Page> levels_page() {
    return std::make_shared<LevelsPage>();
}

} // namespace marble::client
