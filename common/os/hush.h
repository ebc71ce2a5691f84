// Keeps libraries that print to standard error on their own quiet for a moment.
#pragma once

namespace marble {

/// While it lives, all that the process writes to standard error is lost.
class Hush {
public:
    Hush();
    Hush(const Hush&) = delete;
    Hush& operator=(const Hush&) = delete;
    ~Hush();

private:
    int saved_ = -1;
};

} // namespace marble
