// Sets a variable of this process's environment.
#pragma once

#include <cstdlib>
#include <list>
#include <string>

namespace marble::test {

/// Uses `putenv`, since Windows has no `setenv`. That keeps the text which it is given.
inline void set_variable(const std::string& name, const std::string& value) {
    static std::list<std::string> texts;
    putenv(texts.emplace_back(name + '=' + value).data());
}

} // namespace marble::test
