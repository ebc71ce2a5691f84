// The HTTP server and client, over loopback.
#include "common/http/http_client.h"
#include "common/http/http_server.h"
#include "tests/support/process.h"

#include <gmock/gmock.h>
#include <netinet/in.h>
#include <unistd.h>

#include <latch>

namespace marble::test {

namespace {

using namespace std::chrono_literals;

class Http : public testing::Test {
protected:
    ~Http() override {
        released.count_down();
        std::ranges::for_each(sockets, close);
    }

    HttpResponse respond(const HttpRequest& request) {
        if (request.path() == "/stuck") {
            released.wait();
        }
        if (request.path() == "/throws") {
            throw std::runtime_error{"secret"};
        }
        return {200,
                "text/plain",
                "hello",
                {{"Cache-Control", "max-age=9"}},
                request.path() == "/file" ? large.path() : ""};
    }

    Result<HttpResponse> ask(const HttpRequest& request, Time limit = 30s) const {
        return send_request({"127.0.0.1", server->port()}, request, limit);
    }

    int connect_and_send(const std::string& bytes) {
        const int handle = sockets.emplace_back(socket(AF_INET, SOCK_STREAM | SOCK_CLOEXEC, 0));
        const sockaddr_in address{AF_INET, htons(server->port()), {htonl(INADDR_LOOPBACK)}, {}};
        EXPECT_EQ(connect(handle, reinterpret_cast<const sockaddr*>(&address), sizeof address), 0);
        EXPECT_EQ(send(handle, bytes.data(), bytes.size(), MSG_NOSIGNAL), bytes.size());
        return handle;
    }

    std::string status_line_for(const std::string& bytes) {
        std::array<char, 13> text{};
        recv(connect_and_send(bytes), text.data(), text.size() - 1, MSG_WAITALL);
        return text.data();
    }

    TempFile large{std::string(3'000'000, 'x')};
    std::latch released{1};
    std::vector<int> sockets;
    std::unique_ptr<HttpServer> server = std::move(*HttpServer::start(
        {"127.0.0.1", 0}, {[this](const HttpRequest& request) { return respond(request); },
                           [](const HttpRequest& request) { return request.path() == "/probe"; },
                           {{"Cache-Control", "no-store"}, {"X-Content-Type-Options", "nosniff"}}}));
};

TEST_F(Http, AResponseHasItsOwnHeadersAndTheDefaultsAndHeadHasNoBody) {
    HttpResponse got = *ask({"GET", "/?x=1"});
    EXPECT_EQ(std::tie(got.status, got.content_type, got.body), std::tuple(200, "text/plain", "hello"));
    EXPECT_EQ(got.headers["Cache-Control"] + got.headers["X-Content-Type-Options"], "max-age=9nosniff");
    EXPECT_EQ(ask({"GET", "/file"})->body, large.read());
    HttpResponse head = *ask({"HEAD", "/file"});
    EXPECT_EQ(head.headers["Content-Length"] + head.body, "3000000");
}

TEST_F(Http, WhatIsMalformedOrTooLargeIsRefusedAndAFailureGivesNothingAway) {
    EXPECT_EQ(status_line_for("nonsense\r\n\r\n"), "HTTP/1.1 400");
    EXPECT_EQ(status_line_for("GET /" + std::string(HttpServer::max_header_bytes, 'x')), "HTTP/1.1 400");
    EXPECT_EQ(status_line_for("POST / HTTP/1.1\r\nContent-Length: 999999999\r\n\r\n"), "HTTP/1.1 413");
    const HttpResponse failed = *ask({"GET", "/throws"});
    EXPECT_EQ(std::tie(failed.status, failed.body), std::tuple(500, ""));
}

TEST_F(Http, AProbeIsAnsweredThoughEveryWorkerAndEveryConnectionIsTaken) {
    for (std::size_t count = 0; count < HttpServer::max_connections + 10; ++count) {
        connect_and_send("GET /stuck HTTP/1.1\r\n\r\n");
    }
    EXPECT_EQ(ask({"GET", "/probe"})->status, 200);
    char byte = 0;
    EXPECT_LE(recv(sockets.front(), &byte, 1, 0), 0) << "the oldest has made way";
}

TEST_F(Http, TheClientGivesUpAtItsDeadlineAndASecondServerCannotShareThePort) {
    EXPECT_FALSE(ask({"GET", "/stuck"}, 50ms));
    EXPECT_EQ(HttpServer::start({"127.0.0.1", server->port()}, {}).error().message, "the port is in use");
}

} // namespace
} // namespace marble::test
