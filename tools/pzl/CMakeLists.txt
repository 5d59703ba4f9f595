add_executable(pzl main.c console.c prefix.c signals.c play/play.c
    plugin/command.c plugin/scaffold.c plugin/check.c plugin/child.c plugin/trial.c plugin/type_rules.c
    plugin/verdict_rules.c plugin/scene_rules.c plugin/game_rules.c plugin/format_rules.c)

# The header that describes scenes is the one list of their keys.
set(scene_header "${PROJECT_SOURCE_DIR}/framework/include/pzl/scene.h")
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS "${scene_header}")
file(READ "${scene_header}" scene_text)
string(REGEX MATCHALL "\n \\*     [a-z-]+(, [a-z-]+)*|`[a-z-]+`" scene_keys "${scene_text}")
string(REGEX REPLACE "[^a-z-]+" " " scene_keys "${scene_keys}")
set_source_files_properties(plugin/scene_rules.c PROPERTIES COMPILE_DEFINITIONS "SCENE_KEYS=\"${scene_keys}\"")

target_include_directories(pzl PRIVATE .)
target_compile_definitions(pzl PRIVATE PZL_DATA_DIR="${PZL_DATA_DIR}" PZL_MODULE_DIR="${PZL_MODULE_DIR}")
target_link_libraries(pzl PRIVATE libpzl Threads::Threads ${CMAKE_DL_LIBS})

file(RELATIVE_PATH library_from_program "/${CMAKE_INSTALL_BINDIR}" "/${CMAKE_INSTALL_LIBDIR}")
set_target_properties(pzl PROPERTIES
    RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/bin"
    BUILD_WITH_INSTALL_RPATH ON # CMake's own ends in an empty entry, which means the current folder
    INSTALL_RPATH "$ORIGIN/${library_from_program}")
add_dependencies(product pzl)
install(TARGETS pzl RUNTIME)
add_subdirectory(play)
