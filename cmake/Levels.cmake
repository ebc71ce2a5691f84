# Every file in levels/ is bundled. Servers rotate through those at the top, in the order of their names.
file(GLOB_RECURSE level_files CONFIGURE_DEPENDS RELATIVE ${PROJECT_SOURCE_DIR} ${PROJECT_SOURCE_DIR}/levels/*.txt)
file(REMOVE_RECURSE ${PROJECT_BINARY_DIR}/share/marble-arena/levels)
foreach(level IN LISTS level_files)
    marble_data(${level} ${level})
endforeach()
