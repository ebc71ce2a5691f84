#include "common/http/trust_store.h"

#include <openssl/ssl.h>

namespace marble::inline http {

void trust_system_authorities(SSL_CTX* context) {
    SSL_CTX_set_default_verify_paths(context);
}

} // namespace marble::inline http
