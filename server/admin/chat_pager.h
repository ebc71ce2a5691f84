// Cuts a long answer into pages for the chat, which shows only a few lines.
#pragma once

#include "common/crypto/keys.h"

#include <deque>
#include <map>
#include <mutex>
#include <optional>
#include <string>

namespace marble::server {

/// A pager holds the rest of one answer for each admin, and may be used from any thread.
class ChatPager {
public:
    /// With the line that says how to go on, and room for a few that wrap, this many lines fill the chat.
    static constexpr std::size_t page_lines = 9;

    /// Returns the first page of `answer`, and keeps the rest, if there is any, in place of an earlier one's.
    std::string first_page(const PublicKey& reader, std::string_view answer);
    /// Returns nothing if all has been shown.
    std::optional<std::string> next_page(const PublicKey& reader);

private:
    std::mutex mutex_;
    std::map<PublicKey, std::deque<std::string>> unread_;
};

} // namespace marble::server
