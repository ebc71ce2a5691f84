// Who the player is, in a browser. The page gives each open tab a number of its own, which a reload keeps.
#include "client/store/identity.h"
#include "common/crypto/key_file.h"

#include <emscripten/val.h>
#include <fmt/core.h>

namespace marble::client {

Identity claim_identity(const std::filesystem::path& folder) {
    const int tab = emscripten::val::module_property("page")["storage"]["tabNumber"].as<int>();
    const Result<Secret> key = tab > 0 ? load_or_create_key(folder / fmt::format("identity-{}.key", tab))
                                       : Error{"the browser's storage is full"};
    if (!key) {
        return {{}, {}, {"You play as a guest, and a reload loses your place: " + key.error().message}};
    }
    return {*key, {}, {}};
}

} // namespace marble::client
