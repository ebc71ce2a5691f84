marble_library(rules
    SOURCES advance.cpp checksum.cpp modes.cpp race.cpp round.cpp spawning.cpp
    PUBLIC marble_level)
