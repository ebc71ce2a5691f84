#include "common/http/trust_store.h"
#include "common/os/win32.h"

#include <openssl/ssl.h>
#include <wincrypt.h>

namespace marble::inline http {

void trust_system_authorities(SSL_CTX* context) {
    HCERTSTORE roots = CertOpenSystemStoreW(0, L"ROOT");
    if (roots == nullptr) {
        return;
    }
    for (PCCERT_CONTEXT root = CertEnumCertificatesInStore(roots, nullptr); root != nullptr;
         root = CertEnumCertificatesInStore(roots, root)) {
        const unsigned char* bytes = root->pbCertEncoded;
        if (X509* certificate = d2i_X509(nullptr, &bytes, static_cast<long>(root->cbCertEncoded))) {
            X509_STORE_add_cert(SSL_CTX_get_cert_store(context), certificate);
            X509_free(certificate);
        }
    }
    CertCloseStore(roots, 0);
}

} // namespace marble::inline http
