#include "common/os/win32.h"
#include "common/text/transcode.h"
#include "server/daemon/process.h"

#include <array>
#include <mutex>

namespace marble::server {
namespace {

/// The system's handler takes no argument of ours, and may still be called while the process ends.
struct SignalListener {
    static SignalListener& get() {
        static auto* const listener = new SignalListener;
        return *listener;
    }

    void set(std::function<void(Signal)> handler) {
        const std::scoped_lock lock{mutex};
        on_signal = std::move(handler);
    }

    void tell(Signal signal) {
        const std::scoped_lock lock{mutex};
        if (on_signal) {
            on_signal(signal);
        }
    }

    std::mutex mutex;
    std::function<void(Signal)> on_signal;
};

BOOL WINAPI on_console_event(DWORD event) {
    const bool is_key = event == CTRL_C_EVENT || event == CTRL_BREAK_EVENT;
    SignalListener::get().tell(is_key ? Signal::Stop : Signal::Closing);
    if (!is_key) {
        Sleep(INFINITE); // The process is ended as soon as this returns.
    }
    return TRUE;
}

/// A console gives characters beyond ASCII reliably only as UTF-16.
std::optional<std::string> read_console(HANDLE input) {
    std::array<wchar_t, 1024> units{};
    DWORD count = 0;
    if (ReadConsoleW(input, units.data(), units.size(), &count, nullptr) == FALSE &&
        GetLastError() != ERROR_OPERATION_ABORTED) {
        return std::nullopt;
    }
    return transcode({reinterpret_cast<const char*>(units.data()), count * sizeof(wchar_t)},
                     Encoding::Utf16Le)
        .value_or("");
}

} // namespace

/// Undoes what a parent such as `start /b` may have set, which is to ignore Ctrl-C.
void prepare_process() {
    SetConsoleCtrlHandler(nullptr, FALSE);
}

std::optional<std::string> read_standard_input() {
    HANDLE input = GetStdHandle(STD_INPUT_HANDLE);
    if (DWORD mode = 0; GetConsoleMode(input, &mode) != FALSE) {
        return read_console(input);
    }
    std::array<char, 1024> bytes{};
    DWORD size = 0;
    if (ReadFile(input, bytes.data(), bytes.size(), &size, nullptr) == FALSE || size == 0) {
        return std::nullopt;
    }
    return std::string{bytes.data(), size};
}

std::shared_ptr<const void> listen_for_signals(std::function<void(Signal)> on_signal) {
    SignalListener::get().set(std::move(on_signal));
    SetConsoleCtrlHandler(on_console_event, TRUE);
    return {&SignalListener::get(), [](SignalListener* listener) { listener->set({}); }};
}

} // namespace marble::server
