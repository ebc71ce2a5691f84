#include "server/daemon/log.h"

#include "common/os/files.h"
#include "common/text/escape.h"
#include "common/transport/addresses.h"

#include <nlohmann/json.hpp>
#include <spdlog/async.h>
#include <spdlog/details/null_mutex.h>
#include <spdlog/sinks/base_sink.h>
#include <unistd.h>

#include <future>
#include <thread>

namespace marble::server {
namespace {

using Json = nlohmann::ordered_json;

/// If the reader falls this far behind, the oldest lines are dropped.
constexpr std::size_t max_waiting_lines = 4096;
constexpr std::chrono::seconds closing_limit{2};

/// The library's own sink holds the lock of `stderr` while it waits for a reader, and exit needs that lock.
class ErrorDescriptorSink : public spdlog::sinks::base_sink<spdlog::details::null_mutex> {
protected:
    void sink_it_(const spdlog::details::log_msg& message) override {
        spdlog::memory_buf_t line;
        formatter_->format(message, line);
        write_all(STDERR_FILENO, {line.data(), line.size()});
    }
    void flush_() override {}
};

Json value_of(const LogField& field) {
    if (const auto* number = std::get_if<std::int64_t>(&field.value)) {
        return *number;
    }
    const auto* address = std::get_if<Address>(&field.value);
    return address != nullptr ? to_string(*address) : printable(std::get<std::string>(field.value));
}

/// Formats a line. Text is always quoted, so none can pass for another field, and escaped, so none can begin
/// a line.
std::string as_text(const LogLine& line) {
    std::string text = printable(line.message);
    for (const LogField& field : line.fields) {
        text += fmt::format(" {}={}", field.key, value_of(field).dump());
    }
    return text;
}

/// Formats a line as JSON without the braces, since the pattern adds the time and the level.
std::string as_members(const LogLine& line) {
    Json object{{"message", printable(line.message)}};
    for (const LogField& field : line.fields) {
        object[std::string{field.key}] = value_of(field);
    }
    const std::string text = object.dump();
    return text.substr(1, text.size() - 2);
}

} // namespace

struct Log::State {
    std::shared_ptr<spdlog::details::thread_pool> writer =
        std::make_shared<spdlog::details::thread_pool>(max_waiting_lines, 1);
    std::shared_ptr<spdlog::async_logger> logger =
        std::make_shared<spdlog::async_logger>("server", std::make_shared<ErrorDescriptorSink>(), writer,
                                               spdlog::async_overflow_policy::overrun_oldest);
};

Log::Log(bool as_json, Severity least) : as_json_(as_json), least_(least), state_(std::make_unique<State>()) {
    if (as_json) {
        state_->logger->set_pattern(R"({"time":"%Y-%m-%dT%H:%M:%S.%eZ","level":"%l",%v})",
                                    spdlog::pattern_time_type::utc);
    } else {
        state_->logger->set_pattern("%Y-%m-%d %H:%M:%S.%e %l %v");
    }
}

Log::~Log() {
    // The library waits for its writer without limit, so it is left to a thread that can be abandoned.
    std::packaged_task<void()> finish{[state = std::move(state_)]() mutable {
        state->writer.reset(); // It writes what is waiting, and ends before the logger does.
        state.reset();
    }};
    const std::future<void> finished = finish.get_future();
    std::thread{std::move(finish)}.detach();
    finished.wait_for(closing_limit);
}

void Log::write(const LogLine& line) {
    if (line.severity >= least_) {
        write_always(line);
    }
}

void Log::write_always(const LogLine& line) {
    constexpr std::array levels{spdlog::level::info, spdlog::level::warn, spdlog::level::err};
    state_->logger->log(levels[static_cast<std::size_t>(line.severity)], "{}",
                        as_json_ ? as_members(line) : as_text(line));
}

} // namespace marble::server
