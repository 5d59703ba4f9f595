if(NOT PZL_SANITIZE)
    pzl_add_script_test(manual python3 manual.py Commands)
    pzl_add_script_test(links python3 manual.py Links)
endif()
