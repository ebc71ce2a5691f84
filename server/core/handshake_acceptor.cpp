#include "server/core/handshake_acceptor.h"

#include "common/net/wire.h"

#include <algorithm>

namespace marble::server {
namespace {

using namespace std::chrono_literals;

/// A cookie is good for one to two of these.
constexpr Time cookie_period = 10s;
constexpr Time half_open_limit = 10s;

void answer(const Datagram& question, ByteView bytes, Outbox& out) {
    out.datagrams.push_back({question.peer, bytes, question.local});
}

bool try_acquire(RateLimiter& limiter, const Datagram& datagram, Time now, Outbox& out) {
    const bool granted = limiter.try_acquire(datagram.peer, now);
    out.counters.count_drop(DropReason::RateLimited, granted ? 0 : 1);
    return granted;
}

} // namespace

// A key exchange costs about 0.2 ms. The bursts let a full arena behind one router join at once.
HandshakeAcceptor::HandshakeAcceptor(const Secret& server_key, const Csprng& csprng)
    : key_(server_key), csprng_(csprng), cookie_key_(csprng_.secret()),
      reply_limiter_({.per_tick = 128, .burst = 256, .interval = 10ms}, csprng_.number()),
      key_exchange_limiter_({.per_tick = 8, .burst = 128, .interval = 250ms}, csprng_.number()) {}

void HandshakeAcceptor::configure(std::string password, bool limits_loopback) {
    password_ = std::move(password);
    reply_limiter_.limit_loopback(limits_loopback);
    key_exchange_limiter_.limit_loopback(limits_loopback);
}

std::optional<PendingClient> HandshakeAcceptor::receive(const ConnectionlessPacket& connectionless,
                                                        const Datagram& datagram, Time now,
                                                        const std::function<bool(SessionId)>& is_taken,
                                                        Outbox& out) {
    if (datagram.bytes.size() < min_request_size) {
        out.counters.count_drop(DropReason::Malformed);
        return std::nullopt;
    }
    const Handshake* message = connectionless.message ? &*connectionless.message : nullptr;
    // Only these two need no cookie. A flood of them must not use up the turn of those who have one.
    const bool unproven = !is_compatible(connectionless.version) || std::get_if<Hello>(message) != nullptr;
    if (unproven && !try_acquire(reply_limiter_, datagram, now, out)) {
        return std::nullopt;
    }
    if (!is_compatible(connectionless.version)) {
        out.counters.count_drop(DropReason::OtherVersion);
        answer(datagram, write_connectionless({our_version(), std::nullopt}), out);
    } else if (const auto* hello = std::get_if<Hello>(message)) {
        const Challenge challenge{hello->nonce, cookie(datagram.peer, hello->nonce, now)};
        answer(datagram, write_connectionless({our_version(), challenge}), out);
    } else if (const auto* initiation = std::get_if<Initiation>(message)) {
        respond(*initiation, datagram, now, is_taken, out);
    } else if (const auto* completion = std::get_if<Completion>(message)) {
        return complete(*completion, datagram, now, out);
    } else {
        out.counters.count_drop(DropReason::Malformed);
    }
    return std::nullopt;
}

void HandshakeAcceptor::answer_info_request(const std::function<ServerInfo()>& server_info,
                                            const Datagram& info_request, Time now, Outbox& out) {
    if (info_request.bytes.size() < info_request_size) {
        out.counters.count_drop(DropReason::Malformed);
    } else if (try_acquire(reply_limiter_, info_request, now, out)) {
        answer(info_request, write_connectionless({our_version(), server_info()}), out);
    }
}

void HandshakeAcceptor::reject(PendingClient& pending, const Disconnect& disconnect, const Datagram& datagram,
                               Outbox& out) {
    ++out.counters.rejected[static_cast<std::size_t>(disconnect.reason)];
    const DatagramBytes sealed = pending.channel.seal(encode(ServerPacket{{}, disconnect}));
    if (HalfOpen* entry = find(pending.channel.id())) {
        entry->answer.assign(sealed.begin(), sealed.end());
    }
    answer(datagram, sealed, out);
}

void HandshakeAcceptor::begin_tick(Time now) {
    reply_limiter_.begin_tick();
    key_exchange_limiter_.begin_tick();
    while (!half_open_.empty() && now - half_open_.front().began > half_open_limit) {
        half_open_.pop_front();
    }
}

/// Returns a stateless cookie, by which the server checks that an address is real. A spoofed sender never
/// sees its cookie, so it can cost the server neither memory nor a key exchange.
std::uint64_t HandshakeAcceptor::cookie(const Address& address, std::uint64_t nonce, Time now) const {
    Bytes fields = encode(Handshake{Challenge{nonce, static_cast<std::uint64_t>(now / cookie_period)}});
    append(fields, address.ip);
    append(fields, bytes_of(std::to_string(address.port)));
    return first_64_bits(keyed_hash(cookie_key_, fields));
}

void HandshakeAcceptor::respond(const Initiation& initiation, const Datagram& datagram, Time now,
                                const std::function<bool(SessionId)>& is_taken, Outbox& out) {
    if (initiation.cookie != cookie(datagram.peer, initiation.nonce, now) &&
        initiation.cookie != cookie(datagram.peer, initiation.nonce, now - cookie_period)) {
        out.counters.count_drop(DropReason::BadCookie);
        return;
    }
    const auto known = std::ranges::find_if(
        half_open_, [&](const HalfOpen& entry) { return entry.cookie == initiation.cookie; });
    if (known != half_open_.end()) {
        if (!known->completed) {
            answer(datagram, known->answer, out);
        }
        return;
    }
    if (!try_acquire(key_exchange_limiter_, datagram, now, out)) {
        return;
    }
    NoiseHandshake noise{NoiseHandshake::Role::Responder, noise_prologue(), key_, csprng_.key_pair()};
    const auto reply = noise.read(initiation.noise) ? noise.write({}) : std::nullopt;
    if (!reply) {
        out.counters.count_drop(DropReason::BadHandshake);
        return;
    }
    SessionId session = 0;
    while (session == 0 || is_taken(session) || find(session) != nullptr) {
        session = static_cast<SessionId>(csprng_.number()) | session_mark;
    }
    if (half_open_.size() == max_half_open) {
        half_open_.pop_front();
    }
    half_open_.push_back(
        {initiation.cookie, session, datagram.peer, now, noise,
         write_connectionless({our_version(), Response{initiation.nonce, session, *reply}})});
    answer(datagram, half_open_.back().answer, out);
}

std::optional<PendingClient> HandshakeAcceptor::complete(const Completion& completion,
                                                         const Datagram& datagram, Time now, Outbox& out) {
    HalfOpen* entry = find(completion.session);
    if (entry == nullptr || entry->peer != datagram.peer) {
        out.counters.count_drop(DropReason::BadHandshake);
        return std::nullopt;
    }
    if (entry->completed) {
        if (!entry->answer.empty()) {
            answer(datagram, entry->answer, out);
        }
        return std::nullopt;
    }
    if (!try_acquire(key_exchange_limiter_, datagram, now, out)) {
        return std::nullopt;
    }
    const Digest expected_proof = prove_password(password_, entry->noise.hash());
    const auto payload = entry->noise.read(completion.noise);
    if (!payload) {
        out.counters.count_drop(DropReason::BadHandshake);
        return std::nullopt;
    }
    entry->completed = true;
    entry->answer.clear();
    const TransportKeys keys = entry->noise.split();
    auto request = decode<JoinRequest>(*payload);
    if (!request) {
        out.counters.count_drop(DropReason::Malformed);
        return std::nullopt;
    }
    const bool knows_password = password_.empty() || same_digest(request->password_proof, expected_proof);
    return PendingClient{
        {entry->session, keys}, entry->noise.remote_key(), std::move(*request), knows_password};
}

HandshakeAcceptor::HalfOpen* HandshakeAcceptor::find(SessionId session) {
    const auto found =
        std::ranges::find_if(half_open_, [&](const HalfOpen& entry) { return entry.session == session; });
    return found == half_open_.end() ? nullptr : &*found;
}

} // namespace marble::server
