#include "client/store/identity.h"

#include "common/crypto/key_file.h"

#include <fmt/core.h>

namespace marble::client {
namespace {

constexpr int max_identities = 64;

} // namespace

Identity claim_identity(const std::filesystem::path& folder) {
    Identity identity;
    for (int number = 1; number <= max_identities; ++number) {
        const auto lock = try_lock(folder / fmt::format("identity-{}.lock", number));
        if (!lock) {
            identity.warnings.push_back(lock.error().message);
            break;
        }
        if (*lock == nullptr) {
            continue;
        }
        const std::filesystem::path file = folder / fmt::format("identity-{}.key", number);
        const auto key = load_or_create_key(file);
        if (key) {
            identity.key = *key;
            identity.lock = *lock;
            return identity;
        }
        identity.warnings.push_back(key.error().message);
        if (std::error_code unused; !std::filesystem::exists(file, unused)) {
            break; // The next could not be written either.
        }
    }
    identity.warnings.emplace_back("playing as a guest: after a crash, this game cannot get its place back");
    return identity;
}

} // namespace marble::client
