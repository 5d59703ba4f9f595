add_library(faulty MODULE faulty.c)
target_link_libraries(faulty PRIVATE libpzl)
set_target_properties(faulty PROPERTIES PREFIX "")

pzl_add_test(check)
target_compile_definitions(test_plugin_check PRIVATE FAULTY_MODULE="$<TARGET_FILE:faulty>")
pzl_add_test(built_in)

# These are compiled here too, for the compiler's warnings and the linter.
add_library(outside-code OBJECT
    ${PROJECT_SOURCE_DIR}/tools/pzl/templates/type.c
    ${PROJECT_SOURCE_DIR}/tools/pzl/templates/codec.c
    ${PROJECT_SOURCE_DIR}/docs/embedding/embed.c
    ${PROJECT_SOURCE_DIR}/tools/pzl/templates/rules.c
    ${PROJECT_SOURCE_DIR}/docs/binairo/binairo.c
    ${PROJECT_SOURCE_DIR}/docs/masyu/masyu.c)
target_link_libraries(outside-code PRIVATE libpzl)
