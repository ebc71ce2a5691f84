marble_library(os
    SOURCES data_folder.cpp files.cpp
    PRIVATE marble_text fmt::fmt)
