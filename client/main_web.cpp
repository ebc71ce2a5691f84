// The game in a browser: gets from the link into the menu, or straight into a game.
#include "client/platform/browser.h"
#include "client/platform/web/page.h"
#include "client/screens/windowed_app.h"
#include "common/text/names.h"

namespace marble::client {
namespace {

/// A link with a name, and a reload in the middle of a game, join with no question.
FirstScreen first_screen(const JsValue& link) {
    const std::optional<PageServer> server = page_server();
    if (!server) {
        return {};
    }
    const auto resumed = link.call<JsValue>("gameToResume");
    auto destination = page_destination(server->code);
    if (!destination || (resumed.isNull() && link["name"].isNull())) {
        return {.menu = Menu::Join};
    }
    if (!resumed.isNull()) {
        destination->password = resumed["password"].as<std::string>();
        destination->spectating = resumed["isSpectating"].as<bool>();
    }
    return {.destination = std::move(*destination)};
}

/// Tells the page which game the player is in, so that a reload comes back to it.
void note_game(const JsValue& link, const Launcher& launcher) {
    const std::shared_ptr<GameSession> session = launcher.session();
    const Client* client =
        session && session->kind() == GameSession::Kind::Remote ? session->client() : nullptr;
    if (client == nullptr) {
        link.call<void>("forgetGame");
    } else if (!client->own_slots().empty()) {
        const ClientConfig& config = client->connection().config();
        link.call<void>("rememberGame", client->arena_code(), config.password, config.spectating);
    }
}

std::optional<Error> start_in_page() {
    const JsValue link = page_part("link");
    PlayOptions options;
    if (!link["name"].isNull()) {
        options.name = sanitize_text(link["name"].as<std::string>(), max_name_characters);
    }
    // The frames go on after `main` has returned.
    static WindowedApp game{options};
    if (!page_part("storage")["isAvailable"].as<bool>()) {
        game.notices().inform("This browser lets the page keep nothing, so you play as a guest.");
    }
    FirstScreen first = first_screen(link);
    if (auto error = first.destination ? std::nullopt : game.levels().load()) {
        return error;
    }
    if (auto error = game.open(std::move(first))) {
        return error;
    }
    const auto frame = [link](Time now) {
        game.run_frame(now);
        note_game(link, game.app().launcher());
        return true;
    };
    game.window().run(frame, {});
    return std::nullopt;
}

} // namespace
} // namespace marble::client

int main() {
    if (const auto error = marble::client::start_in_page()) {
        marble::client::JsValue::global("Error").new_(error->message).throw_();
    }
}
