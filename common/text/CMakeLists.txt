marble_library(text
    SOURCES encoding.cpp html_escape.cpp names.cpp printable.cpp confusables.cpp spelling.cpp toml_text.cpp
    PRIVATE fmt::fmt ICU::i18n ICU::uc marble::utf8proc)
# In an object file of its own, it makes only the programs that compare names load ICU.
set_source_files_properties(confusables.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
