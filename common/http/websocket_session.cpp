#include "common/http/websocket_session.h"

#include <boost/asio/post.hpp>
#include <boost/beast/core/flat_buffer.hpp>
#include <boost/beast/websocket/stream.hpp>

#include <deque>
#include <tuple>

namespace marble::inline http {
namespace {

/// TCP delivers everything, however late. With so little room, a peer that has stalled gets fresh datagrams
/// soon after.
constexpr std::size_t max_queued_messages = 16;
constexpr int send_buffer_bytes = 16'384;

class WebSocketSession : public std::enable_shared_from_this<WebSocketSession> {
public:
    explicit WebSocketSession(boost::asio::ip::tcp::socket socket) : stream_(std::move(socket)) {
        boost::beast::error_code unused; // These only lower the latency.
        std::ignore = stream_.next_layer().set_option(boost::asio::ip::tcp::no_delay{true}, unused);
        std::ignore = stream_.next_layer().set_option(
            boost::asio::socket_base::send_buffer_size{send_buffer_bytes}, unused);
        stream_.binary(true);
        stream_.read_message_max(max_datagram_size);
    }

    WebSocketSender sender() {
        const auto send = [weak = weak_from_this()](ByteView message) {
            on_io_thread(weak, [bytes = Bytes{message.begin(), message.end()}](
                                   WebSocketSession& session) mutable { session.queue(std::move(bytes)); });
        };
        return {send,
                [weak = weak_from_this()] { on_io_thread(weak, std::mem_fn(&WebSocketSession::close)); }};
    }

    void start(const boost::beast::http::request<boost::beast::http::string_body>& upgrade,
               WebSocketReceiver receiver) {
        receiver_ = std::move(receiver);
        stream_.async_accept(upgrade, [self = shared_from_this()](boost::beast::error_code error) {
            self->is_open_ = !error;
            self->read_unless(error);
        });
    }

private:
    static void on_io_thread(const std::weak_ptr<WebSocketSession>& weak, auto work) {
        if (auto self = weak.lock()) {
            const auto executor = self->stream_.get_executor();
            boost::asio::post(executor,
                              [self = std::move(self), work = std::move(work)]() mutable { work(*self); });
        }
    }

    void read_unless(boost::beast::error_code failure) {
        if (failure) {
            close();
            receiver_.on_close();
            return;
        }
        received_.clear();
        stream_.async_read(
            received_, [self = shared_from_this()](boost::beast::error_code error, std::size_t size) {
                if (!error) {
                    self->receiver_.on_message(
                        {static_cast<const std::uint8_t*>(self->received_.data().data()), size});
                }
                self->read_unless(error);
            });
    }

    void queue(Bytes message) {
        if (!is_open_ || outgoing_.size() == max_queued_messages) {
            return;
        }
        outgoing_.push_back(std::move(message));
        if (outgoing_.size() == 1) {
            write();
        }
    }

    void write() {
        stream_.async_write(
            boost::asio::buffer(outgoing_.front()),
            [self = shared_from_this()](boost::beast::error_code error, std::size_t /*size*/) {
                self->outgoing_.pop_front();
                if (error) {
                    self->close();
                } else if (!self->outgoing_.empty()) {
                    self->write();
                }
            });
    }

    void close() {
        is_open_ = false;
        boost::beast::error_code unused;
        std::ignore = stream_.next_layer().close(unused);
    }

    /// Compression is left out, since datagrams are encrypted.
    boost::beast::websocket::stream<boost::asio::ip::tcp::socket, false> stream_;
    WebSocketReceiver receiver_;
    boost::beast::flat_buffer received_;
    std::deque<Bytes> outgoing_;
    bool is_open_ = false;
};

} // namespace

void start_websocket(boost::asio::ip::tcp::socket socket,
                     const boost::beast::http::request<boost::beast::http::string_body>& upgrade,
                     const std::function<std::optional<WebSocketReceiver>(WebSocketSender)>& accept) {
    const auto session = std::make_shared<WebSocketSession>(std::move(socket));
    if (auto receiver = accept(session->sender())) {
        session->start(upgrade, std::move(*receiver));
    }
}

} // namespace marble::inline http
