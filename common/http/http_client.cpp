#include "common/http/http_client.h"

#include "common/http/endpoint.h"
#include "common/http/trust_store.h"

#include <boost/asio/ssl/host_name_verification.hpp>
#include <boost/asio/ssl/stream.hpp>
#include <boost/beast/core/flat_buffer.hpp>
#include <boost/beast/core/tcp_stream.hpp>
#include <boost/beast/http/read.hpp>
#include <boost/beast/http/string_body.hpp>
#include <boost/beast/http/write.hpp>

namespace marble::inline http {
namespace {

/// Beast's deadline holds for asynchronous operations only, so each is started and then run to its end.
class HttpExchange {
public:
    explicit HttpExchange(Time limit) { stream_.expires_after(limit); }

    bool connect(const std::vector<Address>& addresses) {
        return std::ranges::any_of(addresses, [this](const Address& address) {
            stream_.close();
            stream_.async_connect(to_tcp_endpoint(address), note_);
            return succeeds();
        });
    }

    std::optional<HttpResponse> ask(const HostPort& server, const HttpRequest& request, Tls tls) {
        namespace ssl = boost::asio::ssl;
        if (tls == Tls::Off) {
            return ask_on(stream_, server, request);
        }
        ssl::context authorities{ssl::context::tls_client};
        trust_system_authorities(authorities.native_handle());
        ssl::stream<boost::beast::tcp_stream&> secure{stream_, authorities};
        secure.set_verify_mode(ssl::verify_peer);
        secure.set_verify_callback(ssl::host_name_verification{server.host});
        std::string name = server.host;
        SSL_ctrl(secure.native_handle(), SSL_CTRL_SET_TLSEXT_HOSTNAME, TLSEXT_NAMETYPE_host_name,
                 name.data());
        secure.async_handshake(ssl::stream_base::client, note_);
        return succeeds() ? ask_on(secure, server, request) : std::nullopt;
    }

    Error error() const { return {error_.message()}; }

private:
    struct Note {
        void operator()(boost::beast::error_code outcome, std::size_t /*size*/ = 0) const {
            *error = outcome;
        }

        boost::beast::error_code* error;
    };

    bool succeeds() {
        context_.restart();
        context_.run();
        return !error_;
    }

    std::optional<HttpResponse> ask_on(auto& stream, const HostPort& server, const HttpRequest& request) {
        namespace protocol = boost::beast::http;
        protocol::request<protocol::string_body> sent{protocol::string_to_verb(request.method),
                                                      request.target, 11, request.body};
        sent.set(protocol::field::host, to_string(server));
        for (const auto& [name, value] : request.headers) {
            sent.set(name, value);
        }
        sent.prepare_payload();
        protocol::async_write(stream, sent, note_);
        if (!succeeds()) {
            return std::nullopt;
        }
        boost::beast::flat_buffer buffer;
        protocol::response_parser<protocol::string_body> parser;
        parser.skip(sent.method() == protocol::verb::head);
        protocol::async_read(stream, buffer, parser, note_);
        if (!succeeds()) {
            return std::nullopt;
        }
        const auto& received = parser.get();
        HttpResponse response{static_cast<int>(received.result_int()),
                              std::string{received[protocol::field::content_type]}, received.body()};
        for (const auto& field : received) {
            response.headers.emplace(field.name_string(), field.value());
        }
        return response;
    }

    boost::asio::io_context context_;
    boost::beast::tcp_stream stream_{context_};
    boost::beast::error_code error_;
    Note note_{&error_};
};

} // namespace

Result<HttpResponse> send_request(const HostPort& server, const HttpRequest& request, Time limit, Tls tls) {
    const auto addresses = resolve(server);
    if (!addresses) {
        return addresses.error();
    }
    HttpExchange exchange{limit};
    const auto response = exchange.connect(*addresses) ? exchange.ask(server, request, tls) : std::nullopt;
    return response ? Result{*response} : exchange.error();
}

} // namespace marble::inline http
