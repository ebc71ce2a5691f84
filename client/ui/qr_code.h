// QR codes, through libqrencode.
#pragma once

#include <string>
#include <vector>

namespace marble::client {

struct QrCode {
    /// Encodes the text. One that is too long gives a code with no modules.
    explicit QrCode(std::string encoded = "");

    bool is_dark(std::size_t x, std::size_t y) const { return modules[y * side + x]; }

    std::string text;
    /// The code is a square with this many modules along each side, without its quiet zone.
    std::size_t side = 0;
    std::vector<bool> modules;
};

} // namespace marble::client
