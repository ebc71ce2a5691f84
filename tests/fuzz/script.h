// What the targets share: an input as a row of steps, and a small game to aim it at.
#pragma once

#include "common/base/bytes.h"
#include "server/core/config.h"

#include <string>
#include <vector>

namespace marble::test {

using namespace server;

/// What `kind` means is up to the target.
struct ScriptStep {
    std::uint8_t kind = 0;
    ByteView bytes;
};

/// A mark goes before each step, and not a length, so the fuzzer can insert bytes without garbling the rest.
std::vector<ScriptStep> read_script(ByteView input);
void add_step(Bytes& script, std::uint8_t kind, ByteView bytes = {});

/// Returns a level that has every kind of tile, and fits every mode.
const std::string& sampler_level();
/// Returns a config of two small arenas that play the sampler level, and one for a party.
const ServerConfig& sampler_config();

/// Throws unless the condition holds, as it must whatever the input.
void require(bool condition, const char* what);

} // namespace marble::test
