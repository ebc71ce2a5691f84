#include "tests/support/temp_folder.h"

#include <cstdlib>
#include <stdexcept>
#include <string>

namespace marble::test {

TempFolder::TempFolder() {
    std::string name = std::filesystem::temp_directory_path() / "marble-XXXXXX";
    path_ = mkdtemp(name.data()) != nullptr ? name : throw std::runtime_error{"cannot make " + name};
}

TempFolder::~TempFolder() {
    std::error_code ignored;
    std::filesystem::remove_all(path_, ignored);
}

} // namespace marble::test
