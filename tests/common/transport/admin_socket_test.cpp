#include "common/transport/admin_socket.h"
#include "tests/support/temp_folder.h"

#include <gmock/gmock.h>

namespace marble::test {
namespace {

TEST(AdminSockets, CarryAnswersAndErrorsOfAnyLengthUntilTheyAreClosed) {
    const TempFolder folder;
    const std::filesystem::path file = admin_socket_in(folder.path());
    const std::string long_answer(100'000, 'a');
    {
        const auto socket = AdminSocket::open(file, [&](const std::string& line) -> Result<std::string> {
            if (line == "long") {
                return long_answer;
            }
            return line == "wrong" ? Result<std::string>{Error{"no\nway"}} : line;
        });
        ASSERT_TRUE(socket);
        EXPECT_EQ(*ask_server(file, "say grüß"), "say grüß");
        EXPECT_EQ(*ask_server(file, "long"), long_answer);
        EXPECT_EQ(ask_server(file, "wrong").error().message, "no\nway");
        EXPECT_EQ(ask_server(file, std::string(max_command_bytes, 'x'))->size(), max_command_bytes);
    }
    EXPECT_THAT(ask_server(file, "status").error().message, testing::HasSubstr("no server is running"));
}

} // namespace
} // namespace marble::test
