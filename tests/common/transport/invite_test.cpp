#include "common/transport/invite.h"

#include <gtest/gtest.h>

namespace marble::test {
namespace {

TEST(Invites, AreReadAsTheyArePasted) {
    for (const char* pasted :
         {"udp://example.org:4000", "example.org:4000/", "\u200bexample.org\u200b:4000\u00a0",
          "<https://example.org:4000/>", "\"example.org:4000\"."}) {
        const auto invite = parse_invite(pasted);
        ASSERT_TRUE(invite) << invite.error().message;
        EXPECT_EQ(to_string(invite->server) + invite->code, "example.org:4000");
    }
    EXPECT_EQ(parse_invite("http://host/#ab2cd3/")->code, "AB2CD3");
}

TEST(Invites, CarryAnAddressAndACodeInEitherCase) {
    const auto invite = parse_invite(" [::1]:4000/ab2cd3 ");
    ASSERT_TRUE(invite);
    EXPECT_EQ(std::tie(invite->server.host, invite->server.port, invite->code),
              std::tuple("::1", 4000, "AB2CD3"));
    EXPECT_FALSE(invite->page);
    EXPECT_EQ(parse_invite("host")->server.port, default_port);
    for (const char* wrong : {"host/ABC", "host/ABCDE0", "/ABCDEF", "http://", "two words", "/", "",
                              "http://host/#ABC", "http://host/?server="}) {
        EXPECT_FALSE(parse_invite(wrong)) << wrong;
    }
}

TEST(Invites, ThatAreLinksNameTheServersPage) {
    const auto read = [](const char* link) {
        const auto invite = parse_invite(link);
        return invite && invite->page ? to_string(*invite->page) + ' ' + invite->code : "no link";
    };
    EXPECT_EQ(read("http://192.0.2.1:28480"), "http://192.0.2.1:28480/ ");
    EXPECT_EQ(read("HTTPS://example.org:443/marbles#ab2cd3"), "https://example.org/marbles/ AB2CD3");
    EXPECT_EQ(read("http://[::1]/index.html?name=Ada&transport=websocket"), "http://[::1]/ ");
    EXPECT_EQ(read("https://example.org/AB2CD3"), "https://example.org/ AB2CD3");
    EXPECT_EQ(read("https://example.org/arenas/"), "https://example.org/arenas/ ");
    EXPECT_EQ(read("example.org:28480"), "http://example.org:28480/ ");
    EXPECT_EQ(read("example.org:28480/#AB2CD3"), "http://example.org:28480/ AB2CD3");
    EXPECT_EQ(read("https://static.example/game/?server=https%3A%2F%2Fexample.org%2F&name=Ada#AB2CD3"),
              "https://example.org/ AB2CD3");
    EXPECT_EQ(read("http://static.example/?server=example.org:28480"), "http://example.org:28480/ ");
}

} // namespace
} // namespace marble::test
