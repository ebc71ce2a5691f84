# Language level, warnings and sanitizers, for every target.

if((CMAKE_CXX_COMPILER_ID STREQUAL "GNU" AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 11) OR
   (CMAKE_CXX_COMPILER_ID STREQUAL "Clang" AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 16))
    message(FATAL_ERROR "${CMAKE_CXX_COMPILER_ID} ${CMAKE_CXX_COMPILER_VERSION} has too little of C++20. "
                        "Use g++ 12 or clang 19, or newer, and name it in CXX.")
endif()

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF) # There are none, and the scan needs a tool that not every clang has.
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)

if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "" FORCE)
endif()

# Most of a file's time goes on the templates that its neighbours use too, so they are compiled in batches. The files of
# one target must then not define the same name, even privately. `.ci/release each-file` still takes each file alone.
option(CMAKE_UNITY_BUILD "Compile files in batches, which takes half the time" ON)
set(CMAKE_UNITY_BUILD_BATCH_SIZE 12)

find_program(CCACHE_PROGRAM ccache)
if(CCACHE_PROGRAM AND NOT CMAKE_CXX_COMPILER_LAUNCHER)
    # With a base directory, every checkout shares the cache.
    set(CMAKE_CXX_COMPILER_LAUNCHER
        ${CMAKE_COMMAND} -E env CCACHE_BASEDIR=${PROJECT_SOURCE_DIR} ${CCACHE_PROGRAM})
endif()

if(CMAKE_CXX_COMPILER_ID MATCHES "GNU|Clang")
    add_compile_options(-Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wsign-conversion
                        "$<$<COMPILE_LANGUAGE:CXX>:-Wold-style-cast;-Wnon-virtual-dtor;-Woverloaded-virtual>"
                        -Wimplicit-fallthrough -ffile-prefix-map=${PROJECT_SOURCE_DIR}=.)
    if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU" AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 13)
        # It takes a std::variant's string for its vector when it inlines the destructor. The sanitizers find real ones.
        add_compile_options($<$<COMPILE_LANGUAGE:CXX>:-Wno-free-nonheap-object>)
    endif()
    if(CMAKE_CXX_COMPILER_ID STREQUAL "Clang")
        # The library of g++ 12 uses what it has deprecated itself. g++ still warns of our own uses.
        add_compile_options(-Wno-deprecated-declarations)
    endif()
    if(MARBLE_WERROR)
        add_compile_options(-Werror)
    endif()
    if(MARBLE_COVERAGE)
        add_link_options(-fprofile-instr-generate)
    endif()
    if(MARBLE_SANITIZE)
        add_compile_options(-fsanitize=${MARBLE_SANITIZE} -fno-sanitize-recover=all -fno-omit-frame-pointer)
        add_compile_definitions(_GLIBCXX_ASSERTIONS)
        add_link_options(-fsanitize=${MARBLE_SANITIZE})
    endif()
endif()

if(EMSCRIPTEN)
    add_compile_options(-fwasm-exceptions)
    # Linking with more than -O1 runs Binaryen's optimiser, and conda-forge's is too old for its own Emscripten.
    add_link_options(-O1 -fwasm-exceptions -sALLOW_MEMORY_GROWTH -sSTACK_SIZE=1MB)
endif()

if(WIN32)
    add_compile_definitions(_WIN32_WINNT=0x0A00 WIN32_LEAN_AND_MEAN NOMINMAX)
    add_compile_options(-Wa,-mbig-obj)
    add_link_options(-static -Wl,--stack,8388608) # That is the stack that Linux gives.
endif()

configure_file(${PROJECT_SOURCE_DIR}/common/base/version.h.in ${PROJECT_BINARY_DIR}/generated/common/base/version.h)
include_directories(${PROJECT_BINARY_DIR}/generated)
