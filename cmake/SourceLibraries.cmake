# The libraries that the builds for browsers and for Windows share, made from the Debian source packages that
# scripts/fetch-sources has unpacked. They get the names that they have in Dependencies.cmake.

set(sources ${MARBLE_LIBRARY_SOURCES})
if(NOT EXISTS "${sources}/imgui")
    message(FATAL_ERROR "The libraries' sources are missing. Use ./run build web, or ./run build windows")
endif()
enable_language(C)

# marble_build(<target> INCLUDE <folder>... SOURCES|FLAT_SOURCES <pattern>... [DEFINE <macro>...] [LINK <library>...]).
# The folders are below the sources'. A pattern of SOURCES matches in the folders below its own too.
function(marble_build target)
    cmake_parse_arguments(PARSE_ARGV 1 ARG "" "" "INCLUDE;SOURCES;FLAT_SOURCES;DEFINE;LINK")
    string(REPLACE "::" "_" name "library_${target}")
    list(TRANSFORM ARG_INCLUDE PREPEND ${sources}/)
    list(TRANSFORM ARG_SOURCES PREPEND ${sources}/)
    list(TRANSFORM ARG_FLAT_SOURCES PREPEND ${sources}/)
    if(ARG_FLAT_SOURCES)
        file(GLOB files ${ARG_FLAT_SOURCES})
    else()
        file(GLOB_RECURSE files ${ARG_SOURCES})
    endif()
    add_library(${name} STATIC EXCLUDE_FROM_ALL ${files})
    target_link_libraries(${name} PUBLIC ${ARG_LINK})
    add_library(${target} ALIAS ${name})
    target_include_directories(${name} SYSTEM PUBLIC ${ARG_INCLUDE})
    target_compile_definitions(${name} PUBLIC ${ARG_DEFINE})
    target_compile_options(${name} PRIVATE -w)
    set_target_properties(${name} PROPERTIES UNITY_BUILD OFF EXPORT_COMPILE_COMMANDS OFF)
endfunction()

# Clang 20 and later cannot compile this fmt's checks of format strings, which the desktop's build makes.
marble_build(fmt::fmt INCLUDE fmtlib/include SOURCES fmtlib/src/format.cc DEFINE FMT_CONSTEVAL=)
marble_build(marble::toml INCLUDE tomlplusplus/include SOURCES tomlplusplus/src/toml.cpp DEFINE TOML_HEADER_ONLY=0)
marble_build(marble::utf8proc INCLUDE utf8proc SOURCES utf8proc/utf8proc.c DEFINE UTF8PROC_STATIC)
marble_build(marble::zstd INCLUDE libzstd/lib SOURCES libzstd/lib/common/*.c libzstd/lib/compress/*.c libzstd/lib/decompress/*.c
    DEFINE ZSTD_DISABLE_ASM)
marble_build(imgui INCLUDE imgui DEFINE IMGUI_USE_WCHAR32 IMGUI_DISABLE_DEBUG_TOOLS IMGUI_DISABLE_FILE_FUNCTIONS
    SOURCES imgui/imgui.cpp imgui/imgui_draw.cpp imgui/imgui_tables.cpp imgui/imgui_widgets.cpp)

set(qrencode_parts bitstream mask mmask mqrspec qrencode qrinput qrspec rsecc split)
list(TRANSFORM qrencode_parts REPLACE ".+" "qrencode/\\0.c")
marble_build(marble::qrencode INCLUDE qrencode SOURCES ${qrencode_parts})
target_compile_definitions(library_marble_qrencode PRIVATE
    STATIC_IN_RELEASE=static MAJOR_VERSION=4 MINOR_VERSION=0 MICRO_VERSION=0 VERSION="4")

# libsodium's own build makes one header, of which it ships a copy for builds like this one.
set(sodium libsodium/src/libsodium)
marble_build(marble::sodium INCLUDE ${sodium}/include ${sodium}/include/sodium SOURCES ${sodium}/*.c DEFINE SODIUM_STATIC)
configure_file(${sources}/libsodium/builds/msvc/version.h ${sources}/${sodium}/include/sodium/version.h COPYONLY)
target_compile_definitions(library_marble_sodium PRIVATE CONFIGURED=1 NATIVE_LITTLE_ENDIAN)
