marble_library(review
    SOURCES gaps.cpp review.cpp
    PUBLIC marble_bots
    PRIVATE fmt::fmt)
