# Every file in levels/ is bundled. Servers rotate through those at the top, in the order of their names.
file(GLOB_RECURSE level_files CONFIGURE_DEPENDS RELATIVE ${PROJECT_SOURCE_DIR} ${PROJECT_SOURCE_DIR}/levels/*.txt)
# Only the copies of levels that are gone are removed. The others keep their times, so the page that embeds them is not linked again.
set(data ${PROJECT_BINARY_DIR}/share/marble-arena)
file(GLOB_RECURSE copies RELATIVE ${data} ${data}/levels/*)
list(REMOVE_ITEM copies ${level_files})
foreach(copy IN LISTS copies)
    file(REMOVE ${data}/${copy})
endforeach()
foreach(level IN LISTS level_files)
    marble_data(${level} ${level})
endforeach()
