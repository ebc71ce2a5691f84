marble_library(replay
    SOURCES blocks.cpp parts.cpp playback.cpp recorder.cpp replay.cpp rows.cpp verify.cpp
    PUBLIC marble_net
    PRIVATE marble_os marble_text cereal::cereal fmt::fmt marble::zstd)
