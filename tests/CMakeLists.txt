pkg_check_modules(CMOCKA REQUIRED IMPORTED_TARGET cmocka)

pzl_add_library(test-support SOURCES support/support.c LIBRARIES PkgConfig::CMOCKA)
target_compile_definitions(test-support PUBLIC
    PZL_SOURCE_DIR="${PROJECT_SOURCE_DIR}" PZL_BUILD_DIR="${PROJECT_BINARY_DIR}")

pzl_add_folders(. kits plugins formats tools)
