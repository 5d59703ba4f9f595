# A type that does what each puzzle tells it to, so that the host can be tested without waiting for real solvers.
add_library(puppet MODULE puppet.c)
target_link_libraries(puppet PRIVATE libpzl)
set_target_properties(puppet PROPERTIES PREFIX "" LIBRARY_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/tests/puppet")

foreach(name tree text encodings locales parallel tables stream outputs loader options context reports inputs_kept changes)
    pzl_add_test(${name})
    add_dependencies(test_framework_${name} puppet)
endforeach()
