# A sanitizer's runtime must be loaded first, and in Python it is not.
if(NOT PZL_SANITIZE)
    pzl_add_script_test(package /usr/bin/python3 test_package.py)
endif()
