install(FILES ${PROJECT_SOURCE_DIR}/LICENSE THIRD-PARTY.md DESTINATION share/doc/marble-arena)
if(MARBLE_BUILD_CLIENT)
    install(FILES marble-arena.desktop DESTINATION share/applications)
    install(FILES marble-arena.svg DESTINATION share/icons/hicolor/scalable/apps)
endif()
# The browser client is there if `./run build web` has made it.
install(DIRECTORY ${PROJECT_BINARY_DIR}/share/marble-arena/web DESTINATION share/marble-arena OPTIONAL)
