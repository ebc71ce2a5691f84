#include "client/core/link.h"

#include "common/net/wire.h"
#include "common/text/names.h"

#include <fmt/core.h>

#include <algorithm>

namespace marble {
namespace {

constexpr std::chrono::milliseconds greeting_interval{200};

} // namespace

Link::Link(ClientConfig config, std::uint64_t nonce, Time now)
    : config_(std::move(config)), nonce_(nonce), last_heard_(now) {
    for (std::string& name : config_.names) {
        name = clean_name(name, max_name_characters);
    }
    greet(now);
}

std::optional<ServerPacket> Link::receive(const Datagram& datagram, Time now) {
    const std::vector<Address>& addresses = config_.server_addresses;
    if (failure_ || std::find(addresses.begin(), addresses.end(), datagram.peer) == addresses.end()) {
        return std::nullopt;
    }
    if (const auto greeting = read_greeting(datagram.bytes)) {
        receive(*greeting, datagram.peer, now);
        return std::nullopt;
    }
    auto message = decode<InSession<ServerPacket>>(datagram.bytes);
    if (!message || message->session != session_) {
        return std::nullopt;
    }
    joined_ = true;
    last_heard_ = now;
    round_trip_.heard(message->packet.stamps, now);
    return std::move(message->packet);
}

void Link::update(Time now) {
    if (failure_) {
        return;
    }
    if (joined_) {
        if (silent_for(now) > silence_limit) {
            fail("has stopped answering");
        }
    } else if (silent_for(now) > connect_limit) {
        fail("does not answer. Check the address, that the server is running, and that its firewall lets UDP "
             "through on that port");
    } else if (now - last_greeted_ >= greeting_interval) {
        greet(now);
    }
}

void Link::send(decltype(ClientPacket::body) body, ChunkAck ack, Time now) {
    if (session_) {
        const ClientPacket packet{++packets_sent_, round_trip_.stamp(now), ack, std::move(body)};
        datagrams_.push_back(
            {config_.server_addresses.front(), encode(InSession<ClientPacket>{*session_, packet})});
    }
}

void Link::fail(std::string_view what) {
    if (!failure_) {
        failure_ = Error{fmt::format("The server at {} {}.", config_.server_name, what)};
    }
}

void Link::receive(const Greeting& greeting, const Address& from, Time now) {
    if (joined_) {
        return;
    }
    if (!is_compatible(greeting.version)) {
        fail(fmt::format("runs version {}, and this game is version {}. Update the older of the two",
                         describe(greeting.version), describe(our_version())));
        return;
    }
    const Handshake* message = greeting.message ? &*greeting.message : nullptr;
    if (const auto* full = std::get_if<ServerFull>(message); full != nullptr && full->nonce == nonce_) {
        fail("is full. Try again in a while");
    }
    const auto* challenge = std::get_if<Challenge>(message);
    if (challenge != nullptr && challenge->nonce == nonce_ && !session_) {
        session_ = challenge->cookie;
        config_.server_addresses = {from};
        last_heard_ = now;
        greet(now);
    }
}

void Link::greet(Time now) {
    last_greeted_ = now;
    const Handshake message =
        session_ ? Handshake{JoinRequest{nonce_, *session_, config_.names}} : Hello{nonce_};
    for (const Address& address : config_.server_addresses) {
        datagrams_.push_back({address, write_greeting({our_version(), message})});
    }
}

} // namespace marble
