# Under a sanitizer only the writer is at stake, and these two have it write every kind of page.
pzl_add_script_test(writing python3 test_writing.py)
pzl_add_script_test(controls env "SKETCH=$<TARGET_FILE:test-sketch>" python3 test_controls.py)

if(NOT PZL_SANITIZE)
    foreach(name IN ITEMS types words work screen printing firefox input_method)
        pzl_add_script_test(${name} python3 test_${name}.py)
    endforeach()
    pzl_add_script_test(accessibility
        env "AXE=${PROJECT_SOURCE_DIR}/build/npm/node_modules/axe-core/axe.min.js" python3 test_accessibility.py)
endif()
