#include "common/os/stderr_silencer.h"

#include <fcntl.h>
#include <unistd.h>

namespace marble::inline os {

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

} // namespace marble::inline os
