pzl_add_test(solving LIBRARIES rules-kit)
target_include_directories(test_rules_solving PRIVATE "${PROJECT_SOURCE_DIR}/framework/kits/rules")
