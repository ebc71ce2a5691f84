// Finds the levels and the font that are installed with the programs.
#pragma once

#include <filesystem>

namespace marble::inline os {

/// Returns `../share/marble-arena`, seen from the running program.
std::filesystem::path data_folder();

} // namespace marble::inline os
