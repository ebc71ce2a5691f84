// Keeps the latest lines and emotes of a room's chat, encoded once for all of its clients.
#pragma once

#include "common/net/reliable_channel.h"

#include <cstdint>
#include <deque>
#include <string>

namespace marble::server {

/// The player from whom a line of chat or a request comes.
struct Sender {
    PlayerId player_id;
    std::string name;
};

class ChatLog {
public:
    /// Adds a player's line. `text` must have been sanitized.
    void add(const Sender& sender, const std::string& text) {
        append(ChatLine{sender.player_id, sender.name, text});
    }
    void add(const Emoted& emoted) { append(emoted); }
    /// Adds a line from the server itself.
    void announce(std::string text) { append(ChatLine{no_player, "", std::move(text)}); }
    /// Adds a line in the name of the admins, which stands out more.
    void broadcast_admin(std::string text) { append(ChatLine{no_player, "Admin", std::move(text)}); }

    /// Returns how many lines there have ever been.
    std::uint64_t total_lines() const { return total_lines_; }
    /// Returns the lines that are still kept. A client that falls further behind than these misses some.
    const std::deque<SharedBytes>& latest() const { return latest_; }

private:
    static constexpr std::size_t kept_lines = 32;

    void append(const ReliableMessage& line) {
        if (latest_.size() == kept_lines) {
            latest_.pop_front();
        }
        latest_.push_back(shared(line));
        ++total_lines_;
    }

    std::deque<SharedBytes> latest_;
    std::uint64_t total_lines_ = 0;
};

} // namespace marble::server
