marble_library(replay
    SOURCES blocks.cpp block_content.cpp playback.cpp recorder.cpp replay.cpp flat_state.cpp verify.cpp
    PUBLIC marble_net
    PRIVATE marble_os marble_text cereal::cereal fmt::fmt marble::zstd)
