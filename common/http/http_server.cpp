#include "common/http/http_server.h"

#include "common/http/endpoint.h"
#include "common/http/event_stream_session.h"
#include "common/http/websocket_session.h"
#include "common/os/platform.h"

#include <boost/asio/ip/v6_only.hpp>
#include <boost/asio/post.hpp>
#include <boost/asio/steady_timer.hpp>
#include <boost/asio/thread_pool.hpp>
#include <boost/beast/core/flat_buffer.hpp>
#include <boost/beast/core/tcp_stream.hpp>
#include <boost/beast/http/file_body.hpp>
#include <boost/beast/http/read.hpp>
#include <boost/beast/http/string_body.hpp>
#include <boost/beast/http/write.hpp>
#include <boost/beast/websocket/rfc6455.hpp>

#include <algorithm>
#include <cctype>
#include <deque>
#include <thread>

namespace marble::inline http {
namespace {

namespace beast = boost::beast;
namespace http = beast::http;
using boost::asio::ip::tcp;

constexpr std::size_t worker_threads = 2;
constexpr std::chrono::milliseconds accept_retry_interval{100};

HttpRequest to_request(const http::request<http::string_body>& received) {
    HttpRequest request{
        std::string{received.method_string()}, std::string{received.target()}, {}, received.body()};
    for (const auto& field : received) {
        std::string name{field.name_string()};
        std::ranges::transform(name, name.begin(),
                               [](unsigned char letter) { return static_cast<char>(std::tolower(letter)); });
        std::string& value = request.headers[name];
        value.append(value.empty() ? "" : ", ").append(std::string{field.value()});
    }
    return request;
}

std::string explain_bind(const beast::error_code& error) {
    if (error == boost::asio::error::address_in_use) {
        return "the port is in use";
    }
    return error == boost::system::errc::address_not_available ? "this machine does not have that address"
                                                               : error.message();
}

} // namespace

/// All but the work of `HttpService::respond` is done on the server's one I/O thread.
class HttpConnection : public std::enable_shared_from_this<HttpConnection> {
public:
    HttpConnection(tcp::socket socket, const HttpService& service, boost::asio::thread_pool& workers)
        : stream_(std::move(socket)), service_(service), workers_(workers) {
        beast::error_code unused; // The first read then fails too.
        peer_ = from_tcp_endpoint(stream_.socket().remote_endpoint(unused));
        local_ = from_tcp_endpoint(stream_.socket().local_endpoint(unused));
    }

    std::string_view network() const { return text_of(network_of(peer_)); }

    void read() {
        parser_.header_limit(HttpServer::max_header_bytes);
        parser_.body_limit(service_.max_body_bytes);
        stream_.expires_after(service_.request_timeout);
        http::async_read(stream_, buffer_, parser_,
                         [self = shared_from_this()](beast::error_code error, std::size_t /*size*/) {
                             self->on_read(error);
                         });
    }

    void close() { stream_.close(); }

private:
    void on_read(beast::error_code error) {
        if (error == http::error::body_limit) {
            write({413});
        } else if (error && error != http::error::end_of_stream &&
                   error.category() == make_error_code(http::error::bad_target).category()) {
            write({400});
        } else if (!error) {
            request_ = to_request(parser_.get());
            request_.peer = peer_;
            request_.local = local_;
            dispatch();
        }
    }

    void dispatch() {
        if (service_.accept_websocket && beast::websocket::is_upgrade(parser_.get())) {
            start_websocket(stream_.release_socket(), parser_.get(), [this](WebSocketSender sender) {
                return service_.accept_websocket(request_, std::move(sender));
            });
            return;
        }
        if (service_.is_instant(request_)) {
            write(respond());
            return;
        }
        // This wait keeps the connection alive until it is closed. The queued job does not, and is then
        // skipped.
        stream_.socket().async_wait(tcp::socket::wait_error,
                                    [self = shared_from_this()](beast::error_code /*error*/) {});
        boost::asio::post(workers_, [weak = weak_from_this(), io = stream_.get_executor()] {
            if (auto self = weak.lock()) {
                HttpResponse response = self->respond();
                boost::asio::post(io, [self = std::move(self), response = std::move(response)]() mutable {
                    self->write(std::move(response));
                });
            }
        });
    }

    HttpResponse respond() const {
        try {
            return service_.respond(request_);
        } catch (const std::exception&) {
            return {500};
        }
    }

    void write(HttpResponse response) {
        if (response.events != nullptr) {
            stream_events(response);
            return;
        }
        if (response.file.empty()) {
            send<http::string_body>(response, std::move(response.body));
            return;
        }
        http::file_body::value_type file;
        beast::error_code error;
        file.open(response.file.string().c_str(), beast::file_mode::scan, error);
        if (error) {
            write({404});
        } else {
            send<http::file_body>(response, std::move(file));
        }
    }

    /// Sends a header with no length, so that the body lasts as long as the connection.
    void stream_events(const HttpResponse& head) {
        const auto message = describe(head, 0, http::response<http::string_body>{});
        message->content_length(boost::none);
        message->set(http::field::content_type, "text/event-stream");
        // The cursor is taken first, so that a client that has the header misses nothing that comes later.
        const EventStream::Cursor cursor = head.events->cursor_after(request_.header("last-event-id"));
        http::async_write(stream_, *message,
                          [self = shared_from_this(), message, events = head.events,
                           cursor](beast::error_code error, std::size_t /*size*/) {
                              if (error || self->request_.method == "HEAD") {
                                  self->close();
                                  return;
                              }
                              // The socket's pointer keeps this connection alive, and so among those counted.
                              start_event_stream({self, &self->stream_.socket()}, *events, cursor);
                          });
    }

    template <typename Body>
    void send(const HttpResponse& head, typename Body::value_type body) {
        const std::uint64_t size = Body::size(body);
        if (request_.method == "HEAD") {
            start_writing(describe(head, size, http::response<http::string_body>{}));
        } else {
            http::response<Body> message;
            message.body() = std::move(body);
            start_writing(describe(head, size, std::move(message)));
        }
    }

    template <typename Message>
    std::shared_ptr<Message> describe(const HttpResponse& head, std::uint64_t size, Message message) {
        message.result(static_cast<unsigned>(head.status));
        for (const HttpHeaders* headers : {&service_.default_headers, &head.headers}) {
            for (const auto& [name, value] : *headers) {
                message.set(name, value);
            }
        }
        if (!head.content_type.empty()) {
            message.set(http::field::content_type, head.content_type);
        }
        message.content_length(size);
        message.keep_alive(false);
        stream_.expires_after(service_.request_timeout +
                              std::chrono::seconds{size / service_.min_bytes_per_second});
        return std::make_shared<Message>(std::move(message));
    }

    template <typename Message>
    void start_writing(const std::shared_ptr<Message>& message) {
        http::async_write(stream_, *message,
                          [self = shared_from_this(), message](beast::error_code /*error*/,
                                                               std::size_t /*size*/) { self->close(); });
    }

    beast::tcp_stream stream_;
    const HttpService& service_;
    boost::asio::thread_pool& workers_;
    beast::flat_buffer buffer_;
    http::request_parser<http::string_body> parser_;
    HttpRequest request_;
    Address peer_;
    Address local_;
};

struct HttpServer::State {
    beast::error_code listen(const tcp::endpoint& endpoint) {
        try {
            acceptor = tcp::acceptor{context, endpoint.protocol()};
            // On Windows a port is free at once, and this option would let two programs share one.
            acceptor.set_option(tcp::acceptor::reuse_address{!is_windows});
            if (endpoint.address().is_v6()) {
                acceptor.set_option(boost::asio::ip::v6_only{false});
            }
            acceptor.bind(endpoint);
            acceptor.listen();
            address = from_tcp_endpoint(acceptor.local_endpoint());
            return {};
        } catch (const boost::system::system_error& error) {
            return error.code();
        }
    }

    void accept() {
        acceptor.async_accept([this](beast::error_code error, tcp::socket socket) {
            if (error) {
                // The process is most likely out of file descriptors, and trying again at once would spin.
                retry.expires_after(accept_retry_interval);
                retry.async_wait([this](beast::error_code /*error*/) { accept(); });
            } else {
                serve(std::move(socket));
                accept();
            }
        });
    }

    void serve(tcp::socket socket) {
        std::erase_if(connections, [](const auto& connection) { return connection.expired(); });
        if (connections.size() == max_connections) {
            make_room();
        }
        const auto connection = std::make_shared<HttpConnection>(std::move(socket), service, workers);
        connections.emplace_back(connection);
        connection->read();
    }

    void make_room() {
        std::vector<std::shared_ptr<HttpConnection>> alive;
        std::map<std::string_view, int> counts;
        for (const auto& weak : connections) {
            if (const auto connection = weak.lock()) {
                ++counts[alive.emplace_back(connection)->network()];
            }
        }
        const auto victim = std::ranges::max_element(
            alive, {}, [&](const auto& connection) { return counts[connection->network()]; });
        if (victim != alive.end()) {
            (*victim)->close();
            alive.erase(victim);
        }
        connections.assign(alive.begin(), alive.end());
    }

    HttpService service;
    boost::asio::io_context context;
    tcp::acceptor acceptor{context};
    Address address;
    boost::asio::steady_timer retry{context};
    /// The oldest is first.
    std::deque<std::weak_ptr<HttpConnection>> connections;
    boost::asio::thread_pool workers{worker_threads};
    std::thread thread;
};

Result<std::unique_ptr<HttpServer>> HttpServer::start(const HostPort& where, HttpService service) {
    const Address any_ipv6{.port = where.port};
    const Address any_ipv4{parse_ip("0.0.0.0")->ip, where.port};
    const auto addresses = where.host.empty() ? std::vector{any_ipv6, any_ipv4} : resolve(where);
    if (!addresses) {
        return addresses.error();
    }
    auto state = std::make_unique<State>();
    state->service = std::move(service);
    beast::error_code error;
    for (const Address& address : *addresses) {
        error = state->listen(to_tcp_endpoint(address));
        if (!error) {
            return std::make_unique<HttpServer>(std::move(state));
        }
    }
    return Error{explain_bind(error)};
}

HttpServer::HttpServer(std::unique_ptr<State> state) : state_(std::move(state)) {
    state_->accept();
    state_->thread = std::thread{[this] { state_->context.run(); }};
}

HttpServer::~HttpServer() {
    state_->context.stop();
    state_->thread.join();
    // This sends what WebSockets were given last, such as a server's disconnects. It waits for nothing.
    constexpr int max_handlers = 10'000;
    state_->context.restart();
    for (int count = 0; count < max_handlers && state_->context.poll_one() > 0; ++count) {
    }
    state_->workers.stop();
    state_->workers.join();
}

Address HttpServer::address() const {
    return state_->address;
}

} // namespace marble::inline http
