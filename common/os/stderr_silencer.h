// Keeps libraries that print to standard error on their own quiet for a moment.
#pragma once

namespace marble::inline os {

/// While a silencer lives, all that the process writes to standard error is lost.
class ScopedStderrSilencer {
public:
    ScopedStderrSilencer();
    ScopedStderrSilencer(const ScopedStderrSilencer&) = delete;
    ScopedStderrSilencer& operator=(const ScopedStderrSilencer&) = delete;
    ~ScopedStderrSilencer();

private:
    int saved_ = -1;
};

} // namespace marble::inline os
