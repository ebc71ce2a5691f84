#include "server/admin/chat_pager.h"

#include "common/text/encoding.h"

#include <fmt/core.h>

namespace marble::server {
namespace {

std::string take_page(std::deque<std::string>& lines) {
    // A last line takes no more room than the line that would announce it.
    const std::size_t count =
        lines.size() <= ChatPager::page_lines + 1 ? lines.size() : ChatPager::page_lines;
    std::string page;
    for (std::size_t line = 0; line < count; ++line) {
        page += (line == 0 ? "" : "\n") + lines.front();
        lines.pop_front();
    }
    return lines.empty() ? page : fmt::format("{}\n/more shows the other {} lines", page, lines.size());
}

} // namespace

std::string ChatPager::first_page(const PublicKey& reader, std::string_view answer) {
    const std::vector<std::string_view> lines = split_lines(answer);
    std::deque<std::string> unread{lines.begin(), lines.end()};
    std::string page = take_page(unread);
    if (!unread.empty()) {
        const std::scoped_lock lock{mutex_};
        unread_[reader] = std::move(unread);
    }
    return page;
}

std::optional<std::string> ChatPager::next_page(const PublicKey& reader) {
    const std::scoped_lock lock{mutex_};
    const auto unread = unread_.find(reader);
    return unread == unread_.end() || unread->second.empty() ? std::nullopt
                                                             : std::optional{take_page(unread->second)};
}

} // namespace marble::server
