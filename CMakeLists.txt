cmake_minimum_required(VERSION 3.25)
project(MarbleArena VERSION 0.1.0 LANGUAGES CXX)

option(MARBLE_BUILD_CLIENT "Build marble-client, the only part that needs graphics libraries" ON)
option(MARBLE_BUILD_SERVER "Build marble-server and marble-tool" ON)
option(MARBLE_BUILD_TESTS "With the server, build the tests" ON)
option(MARBLE_BUILD_BENCH "With the tests and the client, build the benchmarks, which need Box2D" OFF)
option(MARBLE_COVERAGE "With clang, count the lines of common and of the two cores that are run" OFF)
option(MARBLE_WERROR "Treat warnings as errors" OFF)
set(MARBLE_SANITIZE "" CACHE STRING "What to give to -fsanitize, such as address,undefined")

if(NOT MARBLE_BUILD_SERVER)
    set(MARBLE_BUILD_TESTS OFF)
endif()

include(cmake/Compiler.cmake)
include(cmake/Dependencies.cmake)
include(cmake/Targets.cmake)
include(cmake/Levels.cmake)

add_subdirectory(common)
add_subdirectory(server)
add_subdirectory(client)
add_subdirectory(packaging)

if(MARBLE_BUILD_SERVER)
    add_subdirectory(tools)
    add_subdirectory(deploy)
endif()

if(MARBLE_BUILD_TESTS)
    enable_testing()
    add_subdirectory(tests)
endif()
