# The manual's example is built from the page itself.
set(page "${PROJECT_SOURCE_DIR}/docs/kits/cover.md")
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS "${page}")
file(READ "${page}" text)
string(REGEX MATCH "```c\n([^`]*)```" block "${text}")
file(GENERATE OUTPUT queens.h CONTENT "${CMAKE_MATCH_1}")

pzl_add_test(covers LIBRARIES cover-kit)
target_include_directories(test_cover_covers PRIVATE "${CMAKE_CURRENT_BINARY_DIR}")
pzl_add_test(rows LIBRARIES cover-kit)
target_include_directories(test_cover_rows PRIVATE "${PROJECT_SOURCE_DIR}/framework/kits/cover")
