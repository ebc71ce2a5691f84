# In an object file of its own, confusables.cpp makes only the programs that compare names load ICU.
marble_library(base FOLDERS text os UNBATCHED text/confusables.cpp
    PUBLIC fmt::fmt marble::toml Threads::Threads
    PRIVATE ICU::i18n ICU::uc Iconv::Iconv marble::utf8proc)

marble_library(sim FOLDERS sim)
if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU")
    # Packing each x and y into one register, and out again, costs the step a tenth of its time.
    target_compile_options(marble_sim PRIVATE -fno-tree-slp-vectorize)
endif()

marble_library(level FOLDERS level PUBLIC marble_base marble_sim PRIVATE marble::sodium)
# Each mode has an `admit`, a `judge` and an `ends_at` of its own.
marble_library(rules FOLDERS rules UNBATCHED rules/*.cpp PUBLIC marble_level)
marble_library(bots FOLDERS bots lint PUBLIC marble_rules)
marble_library(net FOLDERS crypto net PUBLIC marble_rules PRIVATE cereal::cereal marble::sodium)
marble_library(replay FOLDERS replay PUBLIC marble_net PRIVATE cereal::cereal marble::zstd)
marble_library(transport FOLDERS transport PUBLIC marble_net PRIVATE asio)
