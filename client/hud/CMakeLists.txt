marble_library(client_hud
    SOURCES announcer.cpp hud_context.cpp hud.cpp markers.cpp messages.cpp minimap.cpp net_graph.cpp scoreboard.cpp
            time_trial_hud.cpp replay_timeline.cpp top_bar.cpp
    PUBLIC marble_client_view
    PRIVATE fmt::fmt)
# Each part has a `width` and a `height` of its own.
set_target_properties(marble_client_hud PROPERTIES UNITY_BUILD OFF)
