#include "server/ops/serve.h"

#include "common/base/version.h"
#include "common/local/admin_socket.h"
#include "common/local/service_manager.h"
#include "common/text/encoding.h"
#include "common/text/printable.h"
#include "common/udp/clock.h"
#include "common/udp/networks.h"
#include "server/admin/console.h"
#include "server/ops/agones.h"
#include "server/ops/control_room.h"
#include "server/ops/premises.h"
#include "server/ops/scorekeeper.h"
#include "server/ops/terminal.h"
#include "server/web/routes.h"

#include <asio/post.hpp>
#include <asio/signal_set.hpp>
#include <asio/steady_timer.hpp>
#include <asio/thread_pool.hpp>
#include <fmt/core.h>

#include <csignal>

namespace marble {
namespace {

using namespace std::chrono_literals;

/// How long the last results get, if the database is locked or full when the server stops.
constexpr Time flush_limit = 15s;
constexpr Time flush_step = 500ms;
constexpr std::size_t max_lines_in_chat = 12;

/// Its threads: the caller's runs the ticks; one hears signals and feeds the watchdog; one does what may take
/// a while, such as a reload; and the records, the log, HTTP, Agones and each console have their own.
class Service {
public:
    Service(const ConfigSources& sources, const LoadedConfig& config, Premises premises, Log& log)
        : log_(log), data_dir_(premises.data_dir),
          host_(config.settings.game, std::move(premises.socket), premises.sanctions),
          records_(std::move(premises.records)),
          replays_(std::in_place, data_dir_.path / "replays", *records_,
                   config.settings.game.replay_megabytes, [&log](const LogLine& line) { log.write(line); }),
          scorekeeper_(host_, *records_, *replays_, log,
                       [this](std::function<void()> job) { asio::post(slow_work_, std::move(job)); }),
          control_room_(sources, config, data_dir_, host_, *records_, *replays_, log),
          console_(control_room_), routes_(host_, *records_, *replays_) {}

    /// Each of these threads hands work to the next.
    ~Service() {
        watch_.stop();
        watch_.join();
        slow_work_.stop();
        slow_work_.join();
        replays_.reset();
        records_.reset();
    }

    std::optional<Error> run(const ServerSettings& settings) {
        const auto agones_port = Agones::port_from_environment();
        const auto http = agones_port ? start_http(settings) : agones_port.error();
        const auto socket = http ? AdminSocket::open(admin_socket_in(data_dir_.path),
                                                     [this](const std::string& line) {
                                                         return console_.run(line, {"socket"});
                                                     })
                                 : http.error();
        if (!socket) {
            return socket.error();
        }
        asio::post(watch_, [this] {
            await_signal();
            feed_watchdog();
        });
        announce(settings, http->get() != nullptr
                               ? std::optional{HostPort{http_address(settings).host, (*http)->port()}}
                               : std::nullopt);
        notify_service_manager("READY=1");
        const auto agones = *agones_port ? std::make_unique<Agones>(**agones_port, host_, log_) : nullptr;
        const TerminalReader terminal{[this](const std::string& line) {
            const Answer answer = console_.run(line, {"stdin"});
            return (answer ? *answer : "error: " + printable(answer.error().message)) + '\n';
        }};

        host_.run([this](ServerEvent event) {
            std::visit([this](auto& what) { handle(std::move(what)); }, event);
        });
        notify_service_manager("STOPPING=1");
        return flush_records();
    }

private:
    HostPort http_address(const ServerSettings& settings) const {
        return settings.http.value_or(
            HostPort{"127.0.0.1", settings.port == 0 ? settings.port : host_.address().port});
    }

    /// Returns null if HTTP is turned off.
    Result<std::unique_ptr<HttpServer>> start_http(const ServerSettings& settings) {
        if (!settings.serves_http) {
            return std::unique_ptr<HttpServer>{};
        }
        auto server = HttpServer::start(http_address(settings), routes_.service());
        if (!server) {
            return Error{fmt::format("cannot serve HTTP on {}: {}; mend that, or choose another with --http",
                                     to_string(http_address(settings)), server.error().message)};
        }
        return server;
    }

    void announce(const ServerSettings& settings, const std::optional<HostPort>& http) {
        log_.write({"the records and the admin socket are in " + data_dir_.path.string()});
        log_.write({"the server's public key is " +
                    to_hex(KeyPair{settings.game.key.value_or(Secret{})}.public_key)});
        if (http) {
            log_.write({fmt::format("status at http://{}/", to_string(*http))});
        }
        Address address = host_.address();
        log_.write(
            {fmt::format("Marble Arena {} is listening on UDP {}", release_version, to_string(address))});
        if (address.ip == Address{}.ip || address.ip == parse_ip("0.0.0.0")->ip) {
            const std::vector<Network> networks = local_networks();
            address.ip = (networks.empty() ? ipv4_loopback(0) : networks.front().own).ip;
        }
        log_.write({"players join with the address " + to_string(address)});
    }

    // These run on the tick's thread.
    void handle(const LogLine& line) { log_.write(line); }
    void handle(ChatCommand command) {
        asio::post(slow_work_, [this, command = std::move(command)] { obey(command); });
    }
    void handle(ReplayPiece piece) { replays_->write(std::move(piece)); }
    void handle(const FinishTime& finish) { scorekeeper_.handle(finish); }
    void handle(const RoundResult& result) { scorekeeper_.handle(result); }
    void handle(LeaderboardWanted wanted) { scorekeeper_.handle(std::move(wanted)); }

    void obey(const ChatCommand& command) {
        const Answer answer =
            console_.run(command.line, {"chat", command.name, command.identity, command.arena});
        host_.post([identity = command.identity,
                    text = answer ? *answer : answer.error().message](Server& server, Time /*now*/) {
            const std::vector<std::string_view> lines = split_lines(text);
            for (std::size_t line = 0; line < std::min(lines.size(), max_lines_in_chat); ++line) {
                const bool cut = line + 1 == max_lines_in_chat && lines.size() > max_lines_in_chat;
                server.whisper(identity, cut ? fmt::format("and {} more lines", lines.size() - line)
                                             : std::string{lines[line]});
            }
        });
    }

    void await_signal() {
        signals_.async_wait([this](const asio::error_code& error, int signal) {
            if (error) {
                return;
            }
            if (signal == SIGHUP) {
                asio::post(slow_work_, [this] { static_cast<void>(console_.run("reload", {"signal"})); });
            } else if (++stop_signals_ == 1) {
                notify_service_manager("STOPPING=1");
                host_.post(
                    [](Server& server, Time now) { server.drain(server.config().drain_time, "", now); });
            } else {
                log_.write({"a second signal: stopping at once"});
                host_.stop();
            }
            await_signal();
        });
    }

    /// Only while the ticks go on, so that systemd restarts a server that is stuck.
    void feed_watchdog() {
        if (const auto limit = watchdog_limit()) {
            if (host_.is_alive()) {
                notify_service_manager("WATCHDOG=1");
            }
            watchdog_.expires_after(*limit / 3);
            watchdog_.async_wait([this](const asio::error_code& /*error*/) { feed_watchdog(); });
        }
    }

    std::optional<Error> flush_records() {
        const Time deadline = real_time() + flush_limit;
        // The first hands work to the second.
        for (WriteQueue* queue : {&replays_->queue(), &records_->queue()}) {
            while (!queue->flush(flush_step) && real_time() < deadline &&
                   (stop_signals_ < 2 || queue->health().failures == 0)) {
            }
        }
        if (const std::size_t unsaved =
                replays_->queue().health().waiting + records_->queue().health().waiting;
            unsaved > 0) {
            return Error{
                fmt::format("stopped with {} of the latest records unsaved, since {} could not be written",
                            unsaved, data_dir_.path.string())};
        }
        log_.write({"stopped"});
        return std::nullopt;
    }

    Log& log_;
    DataDir data_dir_;
    Host host_;
    std::unique_ptr<Registrar> records_;
    std::optional<ReplayArchive> replays_;
    Scorekeeper scorekeeper_;
    ControlRoom control_room_;
    Console console_;
    HttpRoutes routes_;

    asio::thread_pool slow_work_{1};
    asio::thread_pool watch_{1};
    asio::signal_set signals_{watch_, SIGINT, SIGTERM, SIGHUP};
    asio::steady_timer watchdog_{watch_};
    std::atomic<int> stop_signals_ = 0;
};

} // namespace

std::optional<Error> check_config(const ConfigSources& sources) {
    const auto config = load_config(sources);
    if (!config) {
        return config.error();
    }
    std::ranges::for_each(config->warnings, print_warning);
    fmt::print("ok: {} in the rotation\n", config->settings.game.rotation.size());
    return std::nullopt;
}

std::optional<Error> serve(const ConfigSources& sources) {
    prepare_process();
    auto config = load_config(sources);
    if (!config) {
        return config.error();
    }
    ServerSettings& settings = config->settings;
    Log log{settings.logs_json, settings.least_logged};
    for (const std::string& warning : config->warnings) {
        log.write({warning, {}, Severity::Warning});
    }
    auto premises = take_premises(settings, log);
    if (!premises) {
        return premises.error();
    }
    settings.game.key = premises->key;
    return Service{sources, *config, std::move(*premises), log}.run(settings);
}

} // namespace marble
