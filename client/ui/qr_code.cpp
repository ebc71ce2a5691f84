#include "client/ui/qr_code.h"

#include <qrencode.h>

#include <memory>

namespace marble::client {

QrCode::QrCode(std::string encoded) : text(std::move(encoded)) {
    const std::unique_ptr<QRcode, void (*)(QRcode*)> code{
        QRcode_encodeString8bit(text.c_str(), 0, QR_ECLEVEL_L), QRcode_free};
    side = code ? static_cast<std::size_t>(code->width) : 0;
    for (std::size_t place = 0; place < side * side; ++place) {
        modules.push_back((code->data[place] & 1U) != 0);
    }
}

} // namespace marble::client
