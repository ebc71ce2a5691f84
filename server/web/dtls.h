// DTLS through OpenSSL, with no socket of its own: datagrams go in and come out. WebRTC requires it. What
// players trust is the Noise session inside it.
#pragma once

#include "common/crypto/keys.h"

#include <functional>
#include <memory>

struct ssl_st;
struct ssl_ctx_st;

namespace marble::server {

using PacketSink = std::function<void(ByteView)>;

/// A self-signed certificate that is made at each start. A browser knows it by its fingerprint.
class DtlsContext {
public:
    DtlsContext();

    /// Returns the SHA-256 of the certificate.
    const Digest& fingerprint() const { return fingerprint_; }

private:
    friend class DtlsSession;

    std::unique_ptr<ssl_ctx_st, void (*)(ssl_ctx_st*)> context_;
    Digest fingerprint_{};
};

class DtlsSession {
public:
    /// A record is at most this much larger than what it carries.
    static constexpr std::size_t overhead = 37;

    /// `output` gets each datagram that is to be sent.
    DtlsSession(const DtlsContext& context, PacketSink output);
    DtlsSession(const DtlsSession&) = delete;
    DtlsSession& operator=(const DtlsSession&) = delete;
    /// Tells the peer that the session is closed, if it was open.
    ~DtlsSession();

    /// Reads a stranger's datagram, and keeps nothing of it. A ClientHello is sent `cookie`. Only one that
    /// brings the cookie back, and so has a real address, makes this return true. The session is then that
    /// client's.
    bool listen(ByteView datagram, const Digest& cookie);
    /// Starts the handshake as its client, which is a browser's part.
    void connect();

    /// Goes on with the handshake, and hands on what the datagram carries.
    void receive(ByteView datagram, const PacketSink& deliver);
    void send(ByteView packet);
    /// Sends the last flight of the handshake again, if that is due by the system's clock.
    void retransmit_if_due();

    bool is_open() const;
    bool has_ended() const { return has_ended_; }

private:
    friend struct DtlsCallbacks;

    PacketSink output_;
    ByteView input_;
    Digest cookie_{};
    bool has_ended_ = false;
    std::unique_ptr<ssl_st, void (*)(ssl_st*)> ssl_;
};

} // namespace marble::server
