// Warnings and good news, shown one at a time at the edge of any screen.
#pragma once

#include "client/view/canvas.h"
#include "common/base/result.h"
#include "common/net/datagram.h"

#include <deque>
#include <optional>

namespace marble::client {

class Notices {
public:
    /// Shows the text for a while, and prints it in the terminal.
    void warn(const std::string& text);
    /// Warns of the error, if there is one.
    void report(const std::optional<Error>& error);
    /// Shows good news for a moment.
    void inform(const std::string& text);
    void clear() { waiting_.clear(); }
    bool empty() const { return waiting_.empty(); }

    void draw(Canvas& canvas, Time now);

    /// While this is not empty, it is shown in place of the others.
    std::string lasting_warning;

private:
    struct Notice {
        std::string text;
        bool is_good_news = false;
        std::optional<Time> shown_at{};
    };

    std::deque<Notice> waiting_;
};

} // namespace marble::client
