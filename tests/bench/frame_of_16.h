// One scenario for the frame on the desktop and in a browser, so that their times can be compared.
#pragma once

#include "client/core/client.h"

#include <functional>

namespace marble::test {

/// Returns the mean time, in milliseconds, of the frames of a client at 150 ms among 15 bots in a round of
/// gems. It takes the mean, since a browser's clock is too coarse for one frame.
double time_frame_of_16(const std::function<void(const client::Client&, Time)>& draw);

} // namespace marble::test
