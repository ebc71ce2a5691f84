// What the game asks of a browser alone. Only the browser's back end defines these functions, so shared code
// calls them under `if constexpr (is_browser)`.
#pragma once

#include "client/gfx/geometry.h"
#include "common/transport/addresses.h"
#include "common/transport/transport.h"

namespace marble::client {

/// A browser cannot host, search the network, edit files or quit.
#ifdef __EMSCRIPTEN__
inline constexpr bool is_browser = true;
#else
inline constexpr bool is_browser = false;
#endif

/// The server that the page came from, or that its link names.
struct PageServer {
    HostPort web_address;
    /// The link to this page, with which friends can join too. It has no code.
    std::string link;
    /// The code is as the link has it, and may be wrong.
    std::string code;
};

/// Returns nothing for a page on a static host whose link names no server.
std::optional<PageServer> page_server();
/// Returns a transport to that server, over WebRTC or else WebSocket. A page is not told the server's IP
/// address, so this one stands in for it.
std::unique_ptr<Transport> connect_to_page_server();
inline constexpr Address page_server_address{.transport = TransportKind::WebRtc};

void reload_page();

/// A text field of the browser's own, which has the device's keyboard, input methods and paste.
struct BrowserTextField {
    /// The id tells the field from all others that are on show.
    std::string id;
    /// The box and the size are in pixels of the window.
    Rect box;
    float text_size = 0;
    std::string_view label;
    std::string_view hint;
    bool is_secret = false;
    bool has_focus = false;
};

/// Shows the field over this frame, and brings `value` up to date. It returns true if the player has just
/// touched the field.
bool show_text_field(const BrowserTextField& field, std::string& value);

} // namespace marble::client
