#include "server/http/http_server.h"

#include "server/http/endpoint.h"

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

#include <algorithm>
#include <cctype>
#include <deque>
#include <thread>

namespace marble::server {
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
        request.headers.emplace(name, field.value());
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
        : stream_(std::move(socket)), service_(service), workers_(workers) {}

    void read() {
        parser_.header_limit(HttpServer::max_header_bytes);
        parser_.body_limit(service_.max_body_bytes);
        stream_.expires_after(HttpServer::request_timeout);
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
            dispatch();
        }
    }

    void dispatch() {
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
        stream_.expires_after(HttpServer::request_timeout +
                              std::chrono::seconds{size / HttpServer::min_bytes_per_second});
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
};

struct HttpServer::State {
    beast::error_code listen(const tcp::endpoint& endpoint) {
        try {
            acceptor = tcp::acceptor{context, endpoint.protocol()};
            acceptor.set_option(tcp::acceptor::reuse_address{true});
            if (endpoint.address().is_v6()) {
                acceptor.set_option(boost::asio::ip::v6_only{false});
            }
            acceptor.bind(endpoint);
            acceptor.listen();
            port = acceptor.local_endpoint().port();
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
            if (const auto oldest = connections.front().lock()) {
                oldest->close();
            }
            connections.pop_front();
        }
        const auto connection = std::make_shared<HttpConnection>(std::move(socket), service, workers);
        connections.emplace_back(connection);
        connection->read();
    }

    HttpService service;
    boost::asio::io_context context;
    tcp::acceptor acceptor{context};
    std::uint16_t port = 0;
    boost::asio::steady_timer retry{context};
    /// The oldest is first.
    std::deque<std::weak_ptr<HttpConnection>> connections;
    boost::asio::thread_pool workers{worker_threads};
    std::thread thread;
};

Result<std::unique_ptr<HttpServer>> HttpServer::start(const HostPort& where, HttpService service) {
    const auto addresses = resolve(where);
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
    state_->workers.stop();
    state_->workers.join();
}

std::uint16_t HttpServer::port() const {
    return state_->port;
}

} // namespace marble::server
