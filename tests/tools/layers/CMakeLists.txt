if(NOT PZL_SANITIZE)
    pzl_add_script_test(layers python3 test_layers.py)
endif()
