marble_library(text
    SOURCES encoding.cpp markup.cpp names.cpp printable.cpp skeleton.cpp spelling.cpp toml_text.cpp
    PRIVATE fmt::fmt ICU::i18n ICU::uc marble::utf8proc)
# In an object file of its own, it makes only the programs that compare names load ICU.
set_source_files_properties(skeleton.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
