marble_library(net
    SOURCES arena_code.cpp bit_stream.cpp delta_compression.cpp network_simulator.cpp format_result.cpp connectionless.cpp input_packing.cpp
            reliable_channel.cpp rtt_estimator.cpp snapshot_fragments.cpp wire.cpp
    PUBLIC marble_crypto marble_rules
    PRIVATE marble_text cereal::cereal fmt::fmt)
