# The three shapes of target in this project. The build folder is laid out like an installation (bin/ beside
# share/marble-arena/), so programs find their data the same way in both.

# marble_library(<name> [FOLDERS ...] [SOURCES ...] [UNBATCHED ...] [PUBLIC ...] [PRIVATE ...] [NATIVE_FILES ...] [NATIVE_LINKS ...])
# makes marble_<name> of the SOURCES and of every source file in the FOLDERS. The files that match a pattern of UNBATCHED are
# compiled alone. The browser's build alone has the files named *_web.cpp. It lacks those named *_posix.cpp, those that match a
# pattern of NATIVE_FILES, and the private libraries of NATIVE_LINKS.
function(marble_library name)
    cmake_parse_arguments(PARSE_ARGV 1 ARG "" "" "FOLDERS;SOURCES;UNBATCHED;PUBLIC;PRIVATE;NATIVE_FILES;NATIVE_LINKS")
    foreach(folder IN LISTS ARG_FOLDERS)
        file(GLOB found CONFIGURE_DEPENDS ${folder}/*.cpp)
        list(APPEND ARG_SOURCES ${found})
    endforeach()
    if(EMSCRIPTEN)
        list(FILTER ARG_SOURCES EXCLUDE REGEX "_posix[.]cpp$")
        foreach(pattern IN LISTS ARG_NATIVE_FILES)
            file(GLOB native ${pattern})
            list(REMOVE_ITEM ARG_SOURCES ${native})
        endforeach()
    else()
        list(FILTER ARG_SOURCES EXCLUDE REGEX "_web[.]cpp$")
        list(APPEND ARG_PRIVATE ${ARG_NATIVE_LINKS})
    endif()
    add_library(marble_${name} STATIC ${ARG_SOURCES})
    target_include_directories(marble_${name} PUBLIC ${PROJECT_SOURCE_DIR})
    target_link_libraries(marble_${name} PUBLIC ${ARG_PUBLIC} PRIVATE ${ARG_PRIVATE})
    foreach(pattern IN LISTS ARG_UNBATCHED)
        file(GLOB alone ${pattern})
        set_source_files_properties(${alone} PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
    endforeach()
    if(MARBLE_COVERAGE AND NOT name STREQUAL "http" AND (CMAKE_CURRENT_SOURCE_DIR STREQUAL "${PROJECT_SOURCE_DIR}/common" OR name MATCHES "^(server|client_core)$"))
        # Each process has its own file. With %m, two programs can get one name, and then neither's lines are counted.
        target_compile_options(marble_${name} PRIVATE
            -fprofile-instr-generate=${PROJECT_BINARY_DIR}/profiles/%p.profraw -fcoverage-mapping)
    endif()
endfunction()

# marble_program(<name> SOURCES ... PRIVATE ...)
function(marble_program name)
    cmake_parse_arguments(PARSE_ARGV 1 ARG "" "" "SOURCES;PRIVATE")
    add_executable(${name} ${ARG_SOURCES})
    target_link_libraries(${name} PRIVATE ${ARG_PRIVATE})
    set_target_properties(${name} PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
    install(TARGETS ${name} RUNTIME DESTINATION bin)
endfunction()

# marble_data(<file> <path below the data folder>)
function(marble_data file path)
    configure_file(${file} ${PROJECT_BINARY_DIR}/share/marble-arena/${path} COPYONLY)
    cmake_path(GET path PARENT_PATH folder)
    install(FILES ${PROJECT_BINARY_DIR}/share/marble-arena/${path} DESTINATION share/marble-arena/${folder})
endfunction()
