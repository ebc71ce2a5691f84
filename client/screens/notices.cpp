#include "client/screens/notices.h"

#include "client/hud/messages.h"
#include "common/text/escape.h"

namespace marble::client {

void Notices::warn(const std::string& text) {
    constexpr std::size_t max_notices = 8;
    print_warning(text);
    if (waiting_.size() < max_notices) {
        waiting_.push_back({text});
    }
}

void Notices::report(const std::optional<Error>& error) {
    if (error) {
        warn(error->message);
    }
}

void Notices::inform(const std::string& text) {
    std::erase_if(waiting_, [](const Notice& notice) { return notice.is_good_news; });
    if (!waiting_.empty()) {
        waiting_.front().shown_at.reset();
    }
    waiting_.push_front({text, true});
}

void Notices::draw(Canvas& canvas, Time now) {
    if (!lasting_warning.empty()) {
        draw_warning(canvas, lasting_warning);
    } else if (!waiting_.empty()) {
        Notice& notice = waiting_.front();
        draw_warning(canvas, notice.text, notice.is_good_news);
        notice.shown_at = notice.shown_at.value_or(now);
        if (now - *notice.shown_at >= std::chrono::seconds{notice.is_good_news ? 4 : 12}) {
            waiting_.pop_front();
        }
    }
}

} // namespace marble::client
