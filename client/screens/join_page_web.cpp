// Joins the server that the link names. It asks for as little as it can, and Enter is enough.
#include "client/platform/browser.h"
#include "client/screens/page.h"
#include "client/screens/screen_factories.h"
#include "client/store/tour_store.h"
#include "common/net/arena_code.h"
#include "common/text/encoding.h"
#include "common/text/escape.h"

#include <fmt/core.h>

namespace marble::client {
namespace {

struct LinkJoinPage {
    void operator()(Form& form, const Frame& frame) {
        if (last.has_other_version) {
            offer_reload(form, frame);
            return;
        }
        if (!last.reason.empty()) {
            form.note(last.reason, rgb::warning);
        }
        bool plays = last.wants_password &&
                     form.text("Password", last.password, {.max_characters = 64, .secret = true});
        plays = name_row(form, "Your name", options, settings) || plays;
        if (asks_for_code) {
            plays =
                form.text("Arena code", last.code, {.max_characters = 20, .hint = "none: a public game"}) ||
                plays;
        }
        plays = form.button("Play", last.code.empty() ? "" : "in a private arena") || plays;
        // A field that a finger has not touched is not ready for typing anyway.
        if (is_new && frame.controls.touch().is_in_use() && last.reason.empty()) {
            form.focus_last_row();
        }
        is_new = false;
        if (asks_for_code && !last.code.empty() && form.button("Play in a public game")) {
            last.code.clear();
            plays = true;
        }
        const bool opens =
            last.code.empty() && form.button("Open a private arena", "a lobby and a cup for your own party");
        const bool watches = form.button("Only watch");
        form.skin(settings.players[0].skin, patterns);
        if (!frame.controls.touch().is_in_use()) {
            players_row(form, frame, launcher);
        }
        if (form.back("Main menu")) {
            frame.screens.close_page();
        } else if (plays || watches || opens) {
            join(watches, opens);
        }
    }

    static void offer_reload(Form& form, const Frame& frame) {
        form.note("This page and the server are of different versions. Reloading gets the newest page. If "
                  "that does not help, ask the host for the server's own link.",
                  rgb::warning);
        if (form.button("Reload the page")) {
            reload_page();
        }
        if (form.back("Main menu")) {
            frame.screens.close_page();
        }
    }

    void join(bool watches, bool opens) {
        auto destination = page_destination(std::string{trim(last.code)});
        if (destination) {
            destination->password = last.password;
            destination->spectating = watches;
            destination->opens_private_arena = opens;
        }
        if (const auto error = destination ? launcher.join(*destination) : destination.error()) {
            last.reason = error->message;
            asks_for_code = true;
        }
    }

    Launcher& launcher;
    PlayOptions& options;
    Settings& settings;
    FailedJoin last;
    bool is_new = true;
    bool asks_for_code = !last.code.empty() && !last.reason.empty() && !last.wants_password;
    std::uint8_t patterns = unlocked_patterns();
};

} // namespace

Result<Destination> page_destination(const std::string& code) {
    const PageServer server = page_server().value();
    const auto read = code.empty() ? code : read_arena_code(code);
    if (!read) {
        return Error{fmt::format(
            "That code is cut short or mistyped. A code has {} letters and digits, and no 0, 1, I, L or O.",
            arena_code_size)};
    }
    return Destination{.invite = {server.web_address, *read},
                       .addresses = {page_server_address},
                       .link = server.link,
                       .no_answer_advice = "Check that you are online, and ask whether the game is still on"};
}

ScreenPtr join_page(Launcher& launcher, PlayOptions& options, Settings& settings) {
    FailedJoin last = launcher.take_failed_join();
    if (last.reason.empty()) {
        last.code = page_server().value().code;
        const auto destination = page_destination(last.code);
        last.reason = destination ? "" : destination.error().message;
    }
    if (!last.reason.empty()) {
        print_warning(last.reason);
    }
    return make_page("Join the game", LinkJoinPage{launcher, options, settings, std::move(last)});
}

} // namespace marble::client
