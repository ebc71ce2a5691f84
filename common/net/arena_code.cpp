#include "common/net/arena_code.h"

namespace marble::inline net {
namespace {

constexpr std::string_view alphabet = "23456789ABCDEFGHJKMNPQRSTUVWXYZ";

} // namespace

std::string make_arena_code(std::uint64_t random) {
    std::string code;
    for (; code.size() < arena_code_size; random /= alphabet.size()) {
        code += alphabet[random % alphabet.size()];
    }
    return code;
}

std::optional<std::string> read_arena_code(std::string_view text) {
    std::string code;
    for (const char letter : text) {
        code += letter >= 'a' && letter <= 'z' ? static_cast<char>(letter - 'a' + 'A') : letter;
    }
    const bool valid =
        code.size() == arena_code_size && code.find_first_not_of(alphabet) == std::string::npos;
    return valid ? std::optional{code} : std::nullopt;
}

} // namespace marble::inline net
