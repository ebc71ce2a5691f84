#include "server/core/chat_log.h"

namespace marble::server {
namespace {

constexpr std::size_t kept_lines = 32;

} // namespace

void ChatLog::add(const Sender& sender, const std::string& text) {
    if (!text.empty()) {
        append({sender.player_id, sender.name, text});
    }
}

void ChatLog::announce(std::string text) {
    append({no_player, "", std::move(text)});
}

void ChatLog::broadcast_admin(std::string text) {
    append({no_player, "Admin", std::move(text)});
}

void ChatLog::append(const ChatLine& line) {
    if (latest_.size() == kept_lines) {
        latest_.pop_front();
    }
    latest_.push_back(shared(line));
    ++total_lines_;
}

} // namespace marble::server
