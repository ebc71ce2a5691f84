// The certificate authorities that the system trusts.
#pragma once

#include <openssl/types.h>

namespace marble::inline http {

void trust_system_authorities(SSL_CTX* context);

} // namespace marble::inline http
