marble_library(rules
    SOURCES abilities.cpp advance.cpp checksum.cpp fields.cpp football.cpp gems.cpp hill.cpp layout.cpp modes.cpp
            race.cpp round.cpp spawning.cpp standings.cpp sumo.cpp wear.cpp
    PUBLIC marble_level)
# Each mode has an `admit`, a `judge` and an `ends_at` of its own.
set_target_properties(marble_rules PROPERTIES UNITY_BUILD OFF)
