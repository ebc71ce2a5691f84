// Joins by address, or from the recent servers, or from those on the local network.
#include "client/lan/server_browser.h"
#include "client/screens/page.h"
#include "client/screens/screen_factories.h"
#include "common/rules/modes.h"
#include "common/text/encoding.h"
#include "common/text/escape.h"

#include <fmt/core.h>

namespace marble::client {
namespace {

std::string describe(const FoundServer& server) {
    if (server.other_version) {
        return "another version: " + printable(server.other_version->release);
    }
    const ServerInfo& server_info = server.server_info;
    const Mode* mode = find_mode(server_info.mode);
    return fmt::format("{}{}  \u00b7  {} of {}  \u00b7  {} ms",
                       server_info.needs_password ? "password  \u00b7  " : "",
                       mode != nullptr ? mode->title : "", server_info.people, server_info.seats,
                       std::chrono::ceil<std::chrono::milliseconds>(server.ping).count());
}

struct JoinPage {
    void operator()(Form& form, const Frame& frame) {
        browser.update(frame.now);
        if (!failure.empty()) {
            form.note(failure, rgb::warning);
        }
        bool go = form.text("Address", typed_address,
                            {.max_characters = 260, .hint = "host, host:port, or an invite"});
        go = form.text("Password", destination.password,
                       {.max_characters = 64, .hint = "if it has one", .secret = true}) ||
             go;
        go = form.button(lookup.is_pending() ? "Looking it up\u2026" : "Join") || go;
        name_row(form, "Your name", options, settings);
        form.toggle("Only watch", destination.spectating);
        form.toggle("Open a private arena", destination.opens_private_arena);
        go = show_lists(form, settings.recent_servers) || go;
        if (form.back()) {
            frame.screens.close_page();
        } else if (const auto addresses = lookup.take()) {
            join(*addresses);
        } else if (go && !lookup.is_pending()) {
            begin_lookup();
        }
    }
    /// Lists the recent and the LAN servers. It returns true if one was chosen, which is then the address.
    bool show_lists(Form& form, const std::vector<std::string>& recent) {
        std::optional<std::string> chosen;
        if (!recent.empty()) {
            form.heading("Recent");
        }
        for (const std::string& address : recent) {
            if (form.button(address)) {
                chosen = address;
            }
        }
        form.heading(browser.servers().empty() ? "On your network: searching\u2026" : "On your network");
        for (const FoundServer& server : browser.servers()) {
            if (form.button(server.other_version ? to_string(server.address) : server.server_info.name,
                            describe(server))) {
                chosen = to_string(server.address);
            }
        }
        typed_address = chosen.value_or(typed_address);
        return chosen.has_value();
    }

    void begin_lookup() {
        const auto target = parse_invite(typed_address);
        if (!target) {
            failure = trim(typed_address).empty() ? "Type an address, or choose a server below."
                                                  : target.error().message;
            return;
        }
        failure.clear();
        destination.invite = *target;
        lookup.start([server = target->server] { return resolve(server); });
    }

    void join(const Result<std::vector<Address>>& addresses) {
        if (addresses) {
            destination.addresses = *addresses;
        }
        if (const auto error = addresses ? launcher.join(destination) : addresses.error()) {
            failure = error->message;
        }
    }

    Launcher& launcher;
    PlayOptions& options;
    Settings& settings;
    std::string typed_address;
    std::string failure;
    Destination destination;
    BackgroundTask<Result<std::vector<Address>>> lookup{};
    ServerBrowser browser{};
};

} // namespace

ScreenPtr join_page(Launcher& launcher, PlayOptions& options, Settings& settings) {
    FailedJoin last = launcher.take_failed_join();
    if (last.wants_password) {
        last.reason =
            last.password.empty() ? "That server needs a password." : "That is not the server's password.";
    }
    return make_page("Join",
                     JoinPage{launcher,
                              options,
                              settings,
                              last.address,
                              last.reason,
                              {.invite = {}, .password = last.password}},
                     Form::Place::Centre, last.wants_password ? 1 : 0);
}

} // namespace marble::client
