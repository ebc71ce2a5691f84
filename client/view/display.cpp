#include "client/view/display.h"

#if defined(__unix__)
#include <X11/Xlib.h>
#endif

#include <string>

namespace marble {

#if defined(__unix__)

std::optional<Error> check_display() {
    const std::string name = XDisplayName(nullptr);
    if (name.empty()) {
        return Error{
            "there is no display to open a window on (DISPLAY is not set); start the game from a desktop"};
    }
    // An X server resets when its last client leaves, and may then turn SFML away. So this one stays open.
    static Display* const display = XOpenDisplay(nullptr);
    if (display == nullptr) {
        return Error{"cannot open the display \"" + name + "\"; start the game from a desktop"};
    }
    int unused = 0;
    if (XQueryExtension(display, "GLX", &unused, &unused, &unused) == False) {
        return Error{"the display \"" + name + "\" has no OpenGL, which the game needs"};
    }
    return std::nullopt;
}

#else

std::optional<Error> check_display() {
    return std::nullopt;
}

#endif

} // namespace marble
