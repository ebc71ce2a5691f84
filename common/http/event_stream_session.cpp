#include "common/http/event_stream_session.h"

#include <boost/asio/post.hpp>
#include <boost/asio/steady_timer.hpp>
#include <boost/asio/write.hpp>

#include <tuple>

namespace marble::inline http {
namespace {

/// A quiet stream gets a comment this often, so that proxies keep it open. It is also the deadline of a
/// write.
constexpr std::chrono::seconds keep_alive_interval{15};

class EventStreamSession : public std::enable_shared_from_this<EventStreamSession> {
public:
    EventStreamSession(std::shared_ptr<boost::asio::ip::tcp::socket> socket, EventStream& events,
                       EventStream::Cursor cursor)
        : socket_(std::move(socket)), timer_(socket_->get_executor()), events_(events), cursor_(cursor) {}

    void start() {
        listener_ = std::make_shared<const EventStream::Listener>(
            [weak = weak_from_this(), io = socket_->get_executor()] {
                boost::asio::post(io, [weak] {
                    if (const auto self = weak.lock()) {
                        self->write_new_events();
                    }
                });
            });
        events_.subscribe(listener_);
        // A client has nothing more to say, so the socket is readable only once it has hung up.
        socket_->async_wait(
            boost::asio::socket_base::wait_read,
            [self = shared_from_this()](boost::system::error_code /*error*/) { self->close(); });
        // An id with no data is no event, but lets a client resume that is cut off before its first one.
        write("id: " + std::to_string(cursor_ - 1) + "\n\n");
    }

private:
    bool is_writing() const { return !outgoing_.empty(); }

    void write_new_events() {
        if (is_writing()) {
            return;
        }
        if (std::string text = events_.read(cursor_); !text.empty()) {
            write(std::move(text));
        }
    }

    void write(std::string text) {
        outgoing_ = std::move(text);
        boost::asio::async_write(
            *socket_, boost::asio::buffer(outgoing_),
            [self = shared_from_this()](boost::system::error_code error, std::size_t /*size*/) {
                if (error) {
                    self->close();
                    return;
                }
                self->outgoing_.clear();
                self->write_new_events();
            });
        timer_.expires_after(keep_alive_interval);
        timer_.async_wait([self = shared_from_this()](boost::system::error_code cancelled) {
            if (!cancelled) {
                self->on_timer();
            }
        });
    }

    void on_timer() {
        // A wait that had already completed is not cancelled when a new write restarts the timer.
        if (timer_.expiry() > boost::asio::steady_timer::clock_type::now()) {
            return;
        }
        if (is_writing()) {
            close();
        } else {
            write(":\n\n");
        }
    }

    void close() {
        timer_.cancel();
        boost::system::error_code unused;
        std::ignore = socket_->close(unused);
    }

    std::shared_ptr<boost::asio::ip::tcp::socket> socket_;
    boost::asio::steady_timer timer_;
    EventStream& events_;
    EventStream::Cursor cursor_;
    std::shared_ptr<const EventStream::Listener> listener_;
    std::string outgoing_;
};

} // namespace

void start_event_stream(std::shared_ptr<boost::asio::ip::tcp::socket> socket, EventStream& events,
                        EventStream::Cursor cursor) {
    std::make_shared<EventStreamSession>(std::move(socket), events, cursor)->start();
}

} // namespace marble::inline http
