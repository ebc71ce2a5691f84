#include "server/web/dtls.h"

#include <openssl/err.h>
#include <openssl/ssl.h>
#include <openssl/x509.h>

#include <algorithm>
#include <stdexcept>
#include <utility>

namespace marble::server {

/// OpenSSL calls these. The first three make a BIO, which is its name for where the bytes go.
struct DtlsCallbacks {
    static int read(BIO* bio, char* buffer, int room) {
        const ByteView input = std::exchange(static_cast<DtlsSession*>(BIO_get_data(bio))->input_, {});
        const int size = std::min(static_cast<int>(input.size()), room);
        BIO_clear_retry_flags(bio);
        if (size == 0) {
            BIO_set_retry_read(bio);
            return -1;
        }
        std::copy_n(text_of(input).begin(), size, buffer);
        return size;
    }

    static int write(BIO* bio, const char* bytes, int size) {
        static_cast<DtlsSession*>(BIO_get_data(bio))
            ->output_(bytes_of({bytes, static_cast<std::size_t>(size)}));
        return size;
    }

    static long control(BIO* /*bio*/, int command, long /*number*/, void* /*pointer*/) {
        return command == BIO_CTRL_FLUSH ? 1 : 0;
    }

    static const Digest& cookie_of(const SSL* ssl) {
        return static_cast<DtlsSession*>(BIO_get_data(SSL_get_rbio(ssl)))->cookie_;
    }

    static int make_cookie(SSL* ssl, unsigned char* cookie, unsigned* size) {
        std::ranges::copy(cookie_of(ssl), cookie);
        *size = sizeof(Digest);
        return 1;
    }

    static int check_cookie(SSL* ssl, const unsigned char* cookie, unsigned size) {
        return size == sizeof(Digest) && CRYPTO_memcmp(cookie, cookie_of(ssl).data(), size) == 0 ? 1 : 0;
    }

    /// Returns the next timeout of the handshake. OpenSSL's own first one is a whole second.
    static unsigned next_timeout_us(SSL* /*ssl*/, unsigned last_us) {
        return std::clamp(2 * last_us, 300'000U, 3'000'000U);
    }
};

namespace {

void require_openssl(bool has_succeeded) {
    if (!has_succeeded) {
        throw std::runtime_error{"OpenSSL cannot set up DTLS"};
    }
}

const BIO_METHOD* datagram_bio() {
    static const BIO_METHOD* const method = [] {
        BIO_METHOD* made = BIO_meth_new(BIO_get_new_index() | BIO_TYPE_SOURCE_SINK, "datagram");
        BIO_meth_set_read(made, DtlsCallbacks::read);
        BIO_meth_set_write(made, DtlsCallbacks::write);
        BIO_meth_set_ctrl(made, DtlsCallbacks::control);
        return made;
    }();
    return method;
}

} // namespace

DtlsContext::DtlsContext() : context_(SSL_CTX_new(DTLS_method()), SSL_CTX_free) {
    const std::unique_ptr<EVP_PKEY, void (*)(EVP_PKEY*)> key{
        EVP_PKEY_Q_keygen(nullptr, nullptr, "EC", "P-256"), EVP_PKEY_free};
    const std::unique_ptr<X509, void (*)(X509*)> owned{X509_new(), X509_free};
    X509* const certificate = owned.get();
    SSL_CTX* const context = context_.get();
    require_openssl(context != nullptr && key && certificate != nullptr);

    // Browsers check only the fingerprint, but want the fields to be there.
    constexpr long ten_years_s = 315'360'000;
    X509_NAME* const name = X509_get_subject_name(certificate);
    X509_NAME_add_entry_by_txt(name, "CN", MBSTRING_ASC, bytes_of("Marble Arena").data(), -1, -1, 0);
    X509_set_issuer_name(certificate, name);
    ASN1_INTEGER_set_uint64(X509_get_serialNumber(certificate), first_64_bits(random_secret()));
    X509_gmtime_adj(X509_getm_notBefore(certificate), -ten_years_s);
    X509_gmtime_adj(X509_getm_notAfter(certificate), ten_years_s);
    X509_set_pubkey(certificate, key.get());
    require_openssl(X509_sign(certificate, key.get(), EVP_sha256()) > 0 &&
                    X509_digest(certificate, EVP_sha256(), fingerprint_.data(), nullptr) == 1 &&
                    SSL_CTX_use_certificate(context, certificate) == 1 &&
                    SSL_CTX_use_PrivateKey(context, key.get()) == 1 &&
                    SSL_CTX_set_cipher_list(context, "ECDHE-ECDSA-AES128-GCM-SHA256") == 1);
    SSL_CTX_set_options(context, SSL_OP_NO_QUERY_MTU | SSL_OP_NO_TICKET | SSL_OP_NO_RENEGOTIATION);
    SSL_CTX_set_session_cache_mode(context, SSL_SESS_CACHE_OFF);
    SSL_CTX_set_cookie_generate_cb(context, DtlsCallbacks::make_cookie);
    SSL_CTX_set_cookie_verify_cb(context, DtlsCallbacks::check_cookie);
}

DtlsSession::DtlsSession(const DtlsContext& context, PacketSink output)
    : output_(std::move(output)), ssl_(SSL_new(context.context_.get()), SSL_free) {
    BIO* const bio = ssl_ ? BIO_new(datagram_bio()) : nullptr;
    require_openssl(bio != nullptr);
    BIO_set_data(bio, this);
    BIO_set_init(bio, 1);
    SSL_set_bio(ssl_.get(), bio, bio);
    SSL_set_mtu(ssl_.get(), max_datagram_size);
    DTLS_set_timer_cb(ssl_.get(), DtlsCallbacks::next_timeout_us);
}

DtlsSession::~DtlsSession() {
    if (is_open()) {
        SSL_shutdown(ssl_.get());
    }
}

bool DtlsSession::listen(ByteView datagram, const Digest& cookie) {
    const std::unique_ptr<BIO_ADDR, void (*)(BIO_ADDR*)> unused{BIO_ADDR_new(), BIO_ADDR_free};
    input_ = datagram;
    cookie_ = cookie;
    const bool has_cookie = DTLSv1_listen(ssl_.get(), unused.get()) > 0;
    input_ = {};
    ERR_clear_error();
    return has_cookie;
}

void DtlsSession::connect() {
    SSL_connect(ssl_.get());
}

void DtlsSession::receive(ByteView datagram, const PacketSink& deliver) {
    input_ = datagram;
    std::array<std::uint8_t, max_datagram_size> packet{};
    while (!has_ended_) {
        ERR_clear_error();
        const int size = SSL_read(ssl_.get(), packet.data(), static_cast<int>(packet.size()));
        if (size <= 0) {
            has_ended_ = SSL_get_error(ssl_.get(), size) != SSL_ERROR_WANT_READ;
            break;
        }
        deliver(ByteView{packet}.first(static_cast<std::size_t>(size)));
        if (input_.empty() && SSL_has_pending(ssl_.get()) == 0) {
            break;
        }
    }
    input_ = {};
}

void DtlsSession::send(ByteView packet) {
    if (is_open()) {
        SSL_write(ssl_.get(), packet.data(), static_cast<int>(packet.size()));
    }
}

void DtlsSession::retransmit_if_due() {
    if (!has_ended_ && !is_open()) {
        has_ended_ = DTLSv1_handle_timeout(ssl_.get()) < 0;
    }
}

bool DtlsSession::is_open() const {
    return !has_ended_ && SSL_is_init_finished(ssl_.get()) == 1;
}

} // namespace marble::server
