marble_library(net
    SOURCES greeting.cpp reliable.cpp round_trip.cpp snapshot_parts.cpp wire.cpp
    PUBLIC marble_rules
    PRIVATE marble_text cereal::cereal fmt::fmt)
