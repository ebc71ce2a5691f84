// The F3 overlay: what the connection is doing.
#pragma once

#include "client/core/client.h"
#include "client/view/canvas.h"

namespace marble::client {

void draw_net_graph(Canvas& canvas, const NetHistory& history);

} // namespace marble::client
