#include "client/lan/port_mapping.h"

#include "common/base/result.h"
#include "common/os/task.h"
#include "common/transport/addresses.h"
#include "common/transport/networks.h"

#include <fmt/core.h>
#include <miniupnpc/miniupnpc.h>
#include <miniupnpc/upnpcommands.h>
#include <miniupnpc/upnperrors.h>

#include <array>
#include <condition_variable>
#include <mutex>
#include <set>

namespace marble::client {
namespace {

constexpr int search_ms = 2000;

// UPnP's error codes.
constexpr int not_allowed = 606;
constexpr int taken_by_another = 718;
constexpr int only_permanent_leases = 725;

class Router {
public:
    explicit Router(PortMapping::Ports ports) : ports_(ports), port_(std::to_string(ports.number)) {
        discover();
    }

    /// Searches for the router. One that has restarted may answer at another URL.
    void discover() {
        FreeUPNPUrls(&urls_);
        data_ = {};
        // Asked for all at once, or each would be waited for in turn.
        const std::array<const char*, 4> kinds{"urn:schemas-upnp-org:device:InternetGatewayDevice:1",
                                               "urn:schemas-upnp-org:device:InternetGatewayDevice:2",
                                               "upnp:rootdevice", nullptr};
        int unused = 0;
        const std::unique_ptr<UPNPDev, void (*)(UPNPDev*)> devices{
            upnpDiscoverDevices(kinds.data(), search_ms, nullptr, nullptr, UPNP_LOCAL_PORT_ANY, 0, 2, &unused,
                                1),
            freeUPNPDevlist};
        // Its answer tells a gateway that is online from one that is not, in numbers that differ between
        // versions. The address that the gateway reports tells the same.
#if MINIUPNPC_API_VERSION >= 18
        const int kind =
            UPNP_GetValidIGD(devices.get(), &urls_, &data_, own_.data(), address_size, nullptr, 0);
#else
        const int kind = UPNP_GetValidIGD(devices.get(), &urls_, &data_, own_.data(), address_size);
#endif
        found_ = kind > 0 && data_.first.servicetype[0] != 0;
    }
    Router(const Router&) = delete;
    Router& operator=(const Router&) = delete;
    ~Router() {
        for (const std::string& protocol : found_ ? opened_ : std::set<std::string>{}) {
            UPNP_DeletePortMapping(urls_.controlURL, data_.first.servicetype, port_.c_str(), protocol.c_str(),
                                   nullptr);
        }
        FreeUPNPUrls(&urls_);
    }

    /// Opens the port, or renews the lease. Returns the router's public address.
    Result<Address> open(std::chrono::seconds lease) {
        if (!found_) {
            return Error{"No router answered. Turn on UPnP in its settings, or " + by_hand()};
        }
        const auto outside = public_address();
        if (!outside) {
            return outside.error();
        }
        const int code = open_protocol("UDP", lease);
        if (code == UPNPCOMMAND_SUCCESS && ports_.with_tcp) {
            open_protocol("TCP", lease);
        }
        if (code == taken_by_another) {
            return Error{"The router already passes that port to another machine. Remove that rule, or " +
                         by_hand()};
        }
        if (code != UPNPCOMMAND_SUCCESS) {
            const char* name = code == not_allowed ? "not allowed" : strupnperror(code);
            return Error{fmt::format("The router refused ({}). Allow UPnP in its settings, or {}",
                                     name != nullptr ? name : std::to_string(code), by_hand())};
        }
        return *outside;
    }

    bool has_tcp() const { return opened_.contains("TCP"); }

private:
    static constexpr int address_size = 64;

    Result<Address> public_address() const {
        std::array<char, address_size> text{};
        UPNP_GetExternalIPAddress(urls_.controlURL, data_.first.servicetype, text.data());
        const auto address = parse_ip(text.data());
        if (!address || address->ip == parse_ip("0.0.0.0")->ip) {
            return Error{"The router says that it is not connected to the internet."};
        }
        if (is_private(*address)) {
            return Error{
                "The router has no public address: it is behind another router, or your provider shares "
                "addresses. Let a friend host, or use a VPN or a dedicated server."};
        }
        return *address;
    }

    /// Returns UPnP's code for the outcome.
    int open_protocol(const std::string& protocol, std::chrono::seconds lease) {
        const int code = UPNP_AddPortMapping(urls_.controlURL, data_.first.servicetype, port_.c_str(),
                                             port_.c_str(), own_.data(), "Marble Arena", protocol.c_str(),
                                             nullptr, std::to_string(lease.count()).c_str());
        if (code == UPNPCOMMAND_SUCCESS) {
            opened_.insert(protocol);
        }
        return code == only_permanent_leases && lease.count() != 0 ? open_protocol(protocol, {}) : code;
    }

    std::string by_hand() const {
        return fmt::format("forward {} to this machine by hand. Friends on your own network can join anyway.",
                           ports_.describe());
    }

    PortMapping::Ports ports_;
    std::string port_;
    UPNPUrls urls_{};
    IGDdatas data_{};
    std::array<char, address_size> own_{};
    bool found_ = false;
    /// The protocols for which the port is open.
    std::set<std::string> opened_;
};

} // namespace

struct PortMapping::Worker {
    void run(Ports ports, std::chrono::seconds lease);

    void report(Status latest) {
        const std::scoped_lock lock{mutex};
        status = std::move(latest);
    }

    bool stops_within(std::chrono::nanoseconds time) {
        std::unique_lock lock{mutex};
        return wake.wait_for(lock, time, [this] { return is_stopping; });
    }

    std::mutex mutex;
    std::condition_variable wake;
    bool is_stopping = false;
    Status status;
};

PortMapping::PortMapping(Ports ports, std::chrono::seconds lease) : worker_(std::make_shared<Worker>()) {
    run_in_background(
        [worker = worker_, ports, lease] {
            worker->run(ports, lease);
            return false;
        },
        AtExit::Finish);
}

PortMapping::~PortMapping() {
    const std::scoped_lock lock{worker_->mutex};
    worker_->is_stopping = true;
    worker_->wake.notify_one();
}

PortMapping::Status PortMapping::status() const {
    const std::scoped_lock lock{worker_->mutex};
    return worker_->status;
}

void PortMapping::Worker::run(Ports ports, std::chrono::seconds lease) {
    Router router{ports};
    using Clock = std::chrono::steady_clock;
    std::optional<Clock::time_point> open_until;
    bool has_failed = false;
    // The first wait is none. It keeps a mapping that was dropped during the search from opening the port.
    for (Clock::duration pause{}; !stops_within(pause);) {
        if (has_failed) {
            router.discover();
        }
        const auto outside = router.open(lease);
        if (outside) {
            open_until = Clock::now() + lease;
            report({Status::State::Open, "", *outside, router.has_tcp()});
        } else if (!open_until || Clock::now() >= *open_until) {
            report({Status::State::Failed, outside.error().message});
        }
        if (!open_until) {
            return;
        }
        has_failed = !outside;
        pause = Clock::duration{lease} / (has_failed ? 60 : 3);
    }
}

} // namespace marble::client
