pzl_add_test(searches LIBRARIES permutation-kit)
target_include_directories(test_permutation_searches PRIVATE "${PROJECT_SOURCE_DIR}/framework/kits/permutation")
