pzl_add_test(markup LIBRARIES crossword-kit)
pzl_add_test(numbering LIBRARIES crossword-kit)
pzl_add_test(attached LIBRARIES crossword-kit)
pzl_add_test(document)
pzl_add_test(losses)
pzl_add_test(rows)

add_library(keepers MODULE keepers.c)
target_link_libraries(keepers PRIVATE libpzl)
set_target_properties(keepers PROPERTIES PREFIX "" LIBRARY_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/tests/keepers")
pzl_add_test(codec_keys)
add_dependencies(test_crossword_codec_keys keepers)

# A plugin built in the usual way cannot be linked to a sanitized library.
if(NOT PZL_SANITIZE)
    pzl_add_test(outside)
endif()
