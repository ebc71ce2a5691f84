#include "tests/support/process.h"

#include "common/os/files.h"
#include "common/os/folders.h"

#include <fcntl.h>
#include <netinet/in.h>
#include <sys/prctl.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <csignal>
#include <cstdlib>
#include <fstream>
#include <stdexcept>
#include <thread>

namespace marble::test {
namespace {

using namespace std::chrono_literals;

std::vector<char*> pointers_to(std::vector<std::string>& texts) {
    std::vector<char*> pointers;
    pointers.reserve(texts.size() + 1);
    for (std::string& text : texts) {
        pointers.push_back(text.data());
    }
    pointers.push_back(nullptr);
    return pointers;
}

} // namespace

bool eventually(const std::function<bool()>& condition) {
    for (const auto deadline = std::chrono::steady_clock::now() + 60s;
         std::chrono::steady_clock::now() < deadline;) {
        if (condition()) {
            return true;
        }
        std::this_thread::sleep_for(10ms);
    }
    return false;
}

/// It is found at the start, since in a chroot a new mount namespace changes the process's own path.
const std::filesystem::path own_programs = data_folder().parent_path().parent_path() / "bin";

std::string program(const std::string& name) {
    const char* other = std::getenv("MARBLE_TEST_BIN");
    const bool is_there = other != nullptr && std::filesystem::exists(std::filesystem::path{other} / name);
    return (is_there ? std::filesystem::path{other} : own_programs) / name;
}

std::uint16_t free_tcp_port() {
    const int probe = socket(AF_INET, SOCK_STREAM, 0);
    sockaddr_in address{AF_INET, 0, {htonl(INADDR_LOOPBACK)}, {}};
    socklen_t size = sizeof address;
    const bool bound = bind(probe, reinterpret_cast<sockaddr*>(&address), size) == 0 &&
                       getsockname(probe, reinterpret_cast<sockaddr*>(&address), &size) == 0;
    close(probe);
    return bound ? ntohs(address.sin_port) : throw std::runtime_error{"there is no free port"};
}

TempFile::TempFile(const std::string& content)
    : path_(std::filesystem::temp_directory_path() / "marble-XXXXXX") {
    close(mkstemp(path_.data()));
    std::ofstream{path_, std::ios::binary} << content;
}

TempFile::~TempFile() {
    unlink(path_.c_str());
}

std::string TempFile::read() const {
    return *read_file(path_, std::size_t{1} << 24);
}

Process::Process(std::vector<std::string> command, const std::vector<std::string>& environment) {
    std::vector<std::string> variables = environment;
    variables.push_back("XDG_DATA_HOME=" + home_.path().string());
    variables.push_back("XDG_CACHE_HOME=" + home_.path().string());
    variables.push_back("XDG_CONFIG_HOME=" + home_.path().string());
    for (char** variable = environ; *variable != nullptr; ++variable) {
        const std::string_view entry = *variable;
        const std::array foreign{"DISPLAY=", "MARBLE_", "AGONES_", "NOTIFY_SOCKET=", "WATCHDOG_"};
        if (std::ranges::none_of(foreign, [&](const char* prefix) { return entry.starts_with(prefix); })) {
            variables.emplace_back(entry);
        }
    }
    const std::vector<char*> arguments = pointers_to(command);
    const std::vector<char*> entries = pointers_to(variables);
    pid_ = fork();
    if (pid_ < 0) {
        throw std::runtime_error{"cannot start " + command.front()};
    }
    if (pid_ == 0) {
        prctl(PR_SET_PDEATHSIG, SIGKILL);
        dup2(open("/dev/null", O_RDONLY | O_CLOEXEC), STDIN_FILENO);
        dup2(open(out_.path().c_str(), O_WRONLY | O_CLOEXEC), STDOUT_FILENO);
        dup2(open(err_.path().c_str(), O_WRONLY | O_CLOEXEC), STDERR_FILENO);
        execvpe(arguments.front(), arguments.data(), entries.data());
        _exit(127);
    }
}

Process::~Process() {
    signal(SIGTERM);
    if (wait() < 0) {
        signal(SIGKILL);
        waitpid(pid_, nullptr, 0);
    }
}

void Process::signal(int number) const {
    if (!status_) {
        kill(pid_, number);
    }
}

int Process::wait() {
    int status = 0;
    if (!status_ && eventually([&] { return waitpid(pid_, &status, WNOHANG) == pid_; })) {
        status_ = WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status);
    }
    return status_.value_or(-1);
}

} // namespace marble::test
