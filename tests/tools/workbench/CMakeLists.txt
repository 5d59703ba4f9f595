if(TARGET workbench)
    pzl_add_script_test(server
        env "TEST_MODULES=$<TARGET_FILE:faulty>:$<TARGET_FILE:puppet>" python3 test_server.py)
    if(NOT PZL_SANITIZE)
        pzl_add_script_test(browser env "PYTHONPATH=${PROJECT_SOURCE_DIR}/tests/formats/html" python3 test_browser.py)
    endif()
endif()
