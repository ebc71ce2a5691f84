#include "common/os/stderr_silencer.h"

#if defined(__unix__) || defined(__APPLE__)
#include <fcntl.h>
#include <unistd.h>
#endif

namespace marble::inline os {

#if defined(__unix__) || defined(__APPLE__)

ScopedStderrSilencer::ScopedStderrSilencer() : saved_(fcntl(STDERR_FILENO, F_DUPFD_CLOEXEC, 0)) {
    if (const int nowhere = saved_ < 0 ? -1 : open("/dev/null", O_WRONLY | O_CLOEXEC); nowhere >= 0) {
        dup2(nowhere, STDERR_FILENO);
        close(nowhere);
    }
}

ScopedStderrSilencer::~ScopedStderrSilencer() {
    if (saved_ >= 0) {
        dup2(saved_, STDERR_FILENO);
        close(saved_);
    }
}

#else

ScopedStderrSilencer::ScopedStderrSilencer() = default;
ScopedStderrSilencer::~ScopedStderrSilencer() = default;

#endif

} // namespace marble::inline os
