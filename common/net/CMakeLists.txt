marble_library(net
    SOURCES arena_code.cpp bits.cpp delta.cpp faulty_path.cpp feats.cpp greeting.cpp input_packing.cpp
            reliable.cpp round_trip.cpp snapshot_parts.cpp wire.cpp
    PUBLIC marble_crypto marble_rules
    PRIVATE marble_text cereal::cereal fmt::fmt)
