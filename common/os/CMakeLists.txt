marble_library(os
    SOURCES data_folder.cpp files.cpp stderr_silencer.cpp posix_files.cpp user_folders.cpp
    PRIVATE marble_text fmt::fmt)
