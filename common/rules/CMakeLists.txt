marble_library(rules
    SOURCES abilities.cpp advance.cpp checksum.cpp state_fields.cpp football.cpp gems.cpp hill.cpp map_data.cpp modes.cpp
            race.cpp round.cpp spawning.cpp standings.cpp sumo.cpp tile_timers.cpp
    PUBLIC marble_level)
# Each mode has an `admit`, a `judge` and an `ends_at` of its own.
set_target_properties(marble_rules PROPERTIES UNITY_BUILD OFF)
