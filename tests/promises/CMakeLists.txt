# It sees the headers of release 1.0, and not today's.
add_library(frozen MODULE 1.0/frozen.c)
target_include_directories(frozen PRIVATE 1.0/include)
target_link_libraries(frozen PRIVATE $<LINK_ONLY:libpzl>)
set_target_properties(frozen PROPERTIES PREFIX "")

add_library(tutorial MODULE tutorial/game.c tutorial/grid.c tutorial/sudoku.c)
target_include_directories(tutorial PRIVATE 1.0/include)
target_link_libraries(tutorial PRIVATE $<LINK_ONLY:libpzl>)

pzl_add_test(old_tutorial)
target_compile_definitions(test_promises_old_tutorial PRIVATE TUTORIAL_MODULE="$<TARGET_FILE:tutorial>")
add_dependencies(test_promises_old_tutorial tutorial)
pzl_add_test(old_plugin)
target_compile_definitions(test_promises_old_plugin PRIVATE FROZEN_MODULE="$<TARGET_FILE:frozen>")
pzl_add_test(old_files)

if(NOT PZL_SANITIZE)
    pzl_add_script_test(abi bash abi.sh $<TARGET_FILE:libpzl>)
endif()
