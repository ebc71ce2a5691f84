// Joins by address, or from the recent servers, or from those on the local network.
#include "client/lan/server_browser.h"
#include "client/screens/pages.h"
#include "common/rules/modes.h"
#include "common/text/encoding.h"
#include "common/text/printable.h"

#include <fmt/core.h>

#include <future>
#include <thread>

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

class JoinPage : public Page {
public:
    explicit JoinPage(FailedJoin last)
        : address_(std::move(last.address)), password_(std::move(last.password)),
          failure_(std::move(last.reason)) {
        if (last.wants_password) {
            failure_ =
                password_.empty() ? "That server needs a password." : "That is not the server's password.";
            state_.focus = 1;
        }
    }

    void show(Desk& desk, Ui& ui, Controls& /*controls*/, Time now) override {
        browser_.update(now);
        Form form{ui, state_, "Join"};
        if (!failure_.empty()) {
            form.note(failure_, rgb::warning);
        }
        bool go =
            form.text("Address", address_, {.max_characters = 260, .hint = "host, host:port, or an invite"});
        go = form.text("Password", password_,
                       {.max_characters = 64, .hint = "if it has one", .secret = true}) ||
             go;
        go = form.button(lookup_.valid() ? "Looking it up\u2026" : "Join") || go;
        name_row(form, desk, "Your name");
        form.toggle("Only watch", spectating_);
        form.toggle("Open a private arena", opens_private_);
        go = show_lists(form, desk.settings.recent_servers) || go;
        if (form.back()) {
            desk.close_page();
        } else if (lookup_.valid()) {
            finish_lookup(desk);
        } else if (go) {
            begin_lookup();
        }
    }

private:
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
        form.heading(browser_.servers().empty() ? "On your network: searching\u2026" : "On your network");
        for (const FoundServer& server : browser_.servers()) {
            if (form.button(server.other_version ? to_string(server.address) : server.server_info.name,
                            describe(server))) {
                chosen = to_string(server.address);
            }
        }
        address_ = chosen.value_or(address_);
        return chosen.has_value();
    }

    void begin_lookup() {
        const auto target = parse_invite(address_);
        if (!target) {
            failure_ = trim(address_).empty() ? "Type an address, or choose a server below."
                                              : target.error().message;
            return;
        }
        failure_.clear();
        target_ = *target;
        // On a thread that nobody waits for, so that Back works while a name service is silent.
        std::packaged_task task{resolve};
        lookup_ = task.get_future();
        std::thread{std::move(task), target_.server}.detach();
    }

    void finish_lookup(Desk& desk) {
        if (lookup_.wait_for(Time{}) != std::future_status::ready) {
            return;
        }
        const auto lookup = lookup_.share();
        const Result<std::vector<Address>>& addresses = lookup.get();
        if (const auto error = addresses
                                   ? desk.join({target_, *addresses, password_, spectating_, opens_private_})
                                   : addresses.error()) {
            failure_ = error->message;
        }
    }

    bool spectating_ = false;
    bool opens_private_ = false;
    std::string address_;
    std::string password_;
    std::string failure_;
    Invite target_;
    std::future<Result<std::vector<Address>>> lookup_;
    ServerBrowser browser_;
};

} // namespace

std::shared_ptr<Page> join_page(FailedJoin last) {
    return std::make_shared<JoinPage>(std::move(last));
}

} // namespace marble::client
