// The body of `/metrics`, in Prometheus's text format. No label ever holds a player's text.
#include "common/base/version.h"
#include "server/http/status_views.h"

#include <prometheus/text_serializer.h>

#include <limits>

namespace marble::server {
namespace {

using prometheus::MetricType;

double seconds(Time time) {
    return std::chrono::duration<double>{time}.count();
}

/// The server has counted already, so the library's registry is not needed: only its format.
class Families {
public:
    Families& counter(const char* name, const char* help) { return begin(name, help, MetricType::Counter); }
    Families& gauge(const char* name, const char* help) { return begin(name, help, MetricType::Gauge); }

    /// Adds a value to the last family.
    Families& add(auto value, std::string_view label = "", std::string_view label_value = "") {
        prometheus::ClientMetric& metric = families_.back().metric.emplace_back();
        metric.counter.value = metric.gauge.value = static_cast<double>(value);
        if (!label.empty()) {
            metric.label.push_back({std::string{label}, std::string{label_value}});
        }
        return *this;
    }

    void histogram(const char* name, const char* help, const TimeHistogram& times) {
        begin(name, help, MetricType::Histogram);
        auto& histogram = families_.back().metric.emplace_back().histogram;
        histogram.sample_sum = seconds(times.sum);
        for (std::size_t bucket = 0; bucket < times.counts.size(); ++bucket) {
            histogram.sample_count += times.counts[bucket];
            histogram.bucket.push_back(
                {histogram.sample_count, bucket < times.bounds.size()
                                             ? seconds(times.bounds[bucket])
                                             : std::numeric_limits<double>::infinity()});
        }
    }

    std::string text() const { return prometheus::TextSerializer{}.Serialize(families_); }

private:
    Families& begin(const char* name, const char* help, MetricType type) {
        families_.push_back({std::string{"marble_"} + name, help, type, {}});
        return *this;
    }

    std::vector<prometheus::MetricFamily> families_;
};

void add_people(Families& families, const StatusSnapshot& snapshot) {
    std::array<int, 2> arenas{};

    int people = 0;
    int spectators = 0;
    int away = 0;
    int bots = 0;
    for (const ArenaStatus& arena : snapshot.arenas) {
        arenas[arena.is_private ? 1 : 0] += arena.people() > 0 ? 1 : 0;

        for (const PlayerStatus& player : arena.players) {
            ++(player.bot ? bots : people);
            if (player.spectator) {
                ++spectators;
            }
            if (!player.connected) {
                ++away;
            }
        }
    }
    families.gauge("players", "People with a seat, spectators and those who are away included.").add(people);
    families.gauge("spectators", "People who only watch.").add(spectators);
    families.gauge("players_away", "People whose seat is being kept while they reconnect.").add(away);
    families.gauge("relay_clients", "Clients that need their rivals' input relayed.")
        .add(snapshot.counters.relay_clients, "state", "served")
        .add(snapshot.counters.relay_clients_shed, "state", "shed");
    families.gauge("bots", "Bots in play.").add(bots);
    families.gauge("free_seats", "Room for newcomers in the public arenas.").add(snapshot.free_seats);
    families.gauge("arenas", "Arenas with people in them.")
        .add(arenas[0], "kind", "public")
        .add(arenas[1], "kind", "private");

    const ServerCounters& counters = snapshot.counters;
    families.counter("rounds_total", "Rounds played to their end.").add(counters.rounds);
    families.counter("joins_total", "Clients that were given seats.").add(counters.joins);
    families.counter("joins_refused_total", "Clients that were turned away after the handshake.");
    for (const DisconnectReason reason :
         {DisconnectReason::Full, DisconnectReason::AddressFull, DisconnectReason::WrongPassword,
          DisconnectReason::VotedOut, DisconnectReason::Banned, DisconnectReason::Draining,
          DisconnectReason::NoSuchArena, DisconnectReason::NoPrivateArena, DisconnectReason::Removed}) {
        families.add(counters.rejected[static_cast<std::size_t>(reason)], "cause",
                     disconnect_reason_names[static_cast<std::size_t>(reason)]);
    }
}

void add_network(Families& families, const ServerCounters& counters) {
    families.histogram("ping_seconds", "The round trip to each client, sampled once a second.",
                       counters.ping);
    families.counter("client_packets_total", "Packets that clients have sent within their sessions.")
        .add(counters.packets_expected);
    families.counter("client_packet_loss_total", "Those of them that never arrived.")
        .add(counters.packets_lost);
    families.counter("received_bytes_total", "UDP payload received.").add(counters.received.bytes);
    families.counter("sent_bytes_total", "UDP payload sent.").add(counters.sent.bytes);
    families.counter("received_datagrams_total", "Datagrams received.").add(counters.received.datagrams);
    families.counter("sent_datagrams_total", "Datagrams sent.").add(counters.sent.datagrams);
    families.counter("refused_datagrams_total", "Datagrams that were dropped.");
    for (std::size_t cause = 0; cause < drop_reason_names.size(); ++cause) {
        families.add(counters.dropped[cause], "cause", drop_reason_names[cause]);
    }
}

} // namespace

std::string to_metrics(const StatusSnapshot& snapshot, const WriteQueue::Health& records,
                       const WriteQueue::Health& replays, WallTime started) {
    const ServerCounters& counters = snapshot.counters;
    Families families;
    families.gauge("build_info", "Always 1.").add(1, "version", release_version);
    families.gauge("start_time_seconds", "When the server started, since 1970.")
        .add(started.time_since_epoch().count());
    families.gauge("draining", "1 while the server is stopping.").add(snapshot.draining);
    families.histogram("tick_duration_seconds", "All the work of a tick, for all arenas, while anyone is on.",
                       counters.tick_time);
    families.histogram("tick_lateness_seconds", "How long after its time a tick began.",
                       counters.tick_lateness);
    families.counter("tick_overruns_total", "Ticks that began 10 ms late or more.").add(counters.overruns);
    families.counter("ticks_skipped_total", "Ticks that were given up after a stall.")
        .add(counters.ticks_skipped);
    add_people(families, snapshot);
    add_network(families, counters);
    families.gauge("records_waiting", "Writes to the records and the replays that are not done yet.")
        .add(records.waiting + replays.waiting);
    families.counter("records_saved_total", "Writes that are done.").add(records.saved + replays.saved);
    families.counter("records_failures_total", "Attempts to write that failed.")
        .add(records.failures + replays.failures);
    families
        .counter("records_dropped_total",
                 "Writes that were lost: too many were waiting, or a constraint failed.")
        .add(records.dropped + replays.dropped);
    return families.text();
}

} // namespace marble::server
