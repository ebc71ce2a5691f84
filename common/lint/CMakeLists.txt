marble_library(lint
    SOURCES narrow_gaps.cpp lint.cpp
    PUBLIC marble_bots
    PRIVATE fmt::fmt)
