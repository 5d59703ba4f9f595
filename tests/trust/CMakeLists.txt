pzl_add_test(mishaps)

# ThreadSanitizer and libFuzzer have allocators that cannot be stood in for.
if(NOT PZL_SANITIZE MATCHES thread AND NOT PZL_FUZZ)
    pzl_add_test(allocations SOURCES allocations.c allocator.c)
    set_target_properties(test_trust_allocations PROPERTIES ENABLE_EXPORTS ON)
    # The longest test starts first, or the other cores would be idle while it ends.
    set_tests_properties(trust/allocations PROPERTIES COST 100)
endif()
