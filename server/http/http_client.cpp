#include "server/http/http_client.h"

#include "server/http/endpoint.h"

#include <boost/beast/core/flat_buffer.hpp>
#include <boost/beast/core/tcp_stream.hpp>
#include <boost/beast/http/read.hpp>
#include <boost/beast/http/string_body.hpp>
#include <boost/beast/http/write.hpp>

namespace marble::server {

Result<HttpResponse> send_request(const HostPort& server, const HttpRequest& request, Time limit) {
    namespace beast = boost::beast;
    namespace http = beast::http;
    const auto addresses = resolve(server);
    if (!addresses) {
        return addresses.error();
    }
    http::request<http::string_body> sent{http::string_to_verb(request.method), request.target, 11,
                                          request.body};
    sent.set(http::field::host, to_string(server));
    for (const auto& [name, value] : request.headers) {
        sent.set(name, value);
    }
    sent.prepare_payload();

    // Beast's deadline holds for asynchronous operations only, so each is started and then run to its end.
    boost::asio::io_context context;
    beast::tcp_stream stream{context};
    stream.expires_after(limit);
    beast::error_code error;
    const auto note = [&error](beast::error_code outcome, auto... /*size*/) { error = outcome; };
    const auto succeeds = [&] {
        context.restart();
        context.run();
        return !error;
    };
    for (const Address& address : *addresses) {
        stream.close();
        stream.async_connect(to_tcp_endpoint(address), note);
        if (succeeds()) {
            break;
        }
    }
    if (error) {
        return Error{error.message()};
    }
    http::async_write(stream, sent, note);
    if (!succeeds()) {
        return Error{error.message()};
    }
    beast::flat_buffer buffer;
    http::response_parser<http::string_body> parser;
    parser.skip(sent.method() == http::verb::head);
    http::async_read(stream, buffer, parser, note);
    if (!succeeds()) {
        return Error{error.message()};
    }
    const auto& received = parser.get();
    HttpResponse response{static_cast<int>(received.result_int()),
                          std::string{received[http::field::content_type]}, received.body()};
    for (const auto& field : received) {
        response.headers.emplace(field.name_string(), field.value());
    }
    return response;
}

} // namespace marble::server
