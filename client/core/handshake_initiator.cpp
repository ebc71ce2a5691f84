#include "client/core/handshake_initiator.h"

#include "common/net/wire.h"

namespace marble::client {
namespace {

constexpr std::chrono::milliseconds repeat_interval{150};

} // namespace

HandshakeInitiator::HandshakeInitiator(const ClientConfig& config, const KeyPair& identity, Csprng& csprng,
                                       Time now)
    : addresses_(config.server_addresses),
      request_{config.names, {}, config.skins, config.spectating, config.arena}, password_(config.password),
      nonce_(csprng.number()),
      noise_(NoiseHandshake::Role::Initiator, noise_prologue(), identity, csprng.key_pair()),
      next_(Hello{nonce_}), last_progress_(now) {}

void HandshakeInitiator::receive(const Handshake& message, const Address& from, Time now) {
    const auto* challenge = std::get_if<Challenge>(&message);
    if (challenge != nullptr && challenge->nonce == nonce_ && std::holds_alternative<Hello>(next_)) {
        addresses_ = {from};
        go_on(Initiation{nonce_, challenge->cookie, noise_.write({}).value_or(Bytes{})}, now);
    }
    const auto* response = std::get_if<Response>(&message);
    if (response != nullptr && response->nonce == nonce_ && std::holds_alternative<Initiation>(next_) &&
        noise_.read(response->noise)) {
        request_.password_proof = prove_password(password_, noise_.hash());
        go_on(Completion{response->session, noise_.write(encode(request_)).value_or(Bytes{})}, now);
        channel_.emplace(response->session, noise_.split());
    }
}

void HandshakeInitiator::send(Time now, std::vector<Datagram>& out) {
    if (last_sent_ && now - *last_sent_ < repeat_interval) {
        return;
    }
    last_sent_ = now;
    for (const Address& address : addresses_) {
        out.push_back({address, write_connectionless({our_version(), next_})});
    }
}

void HandshakeInitiator::go_on(Handshake next, Time now) {
    next_ = std::move(next);
    last_progress_ = now;
    last_sent_.reset();
}

} // namespace marble::client
