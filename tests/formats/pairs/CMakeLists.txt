pzl_add_script_test(every_pair env "PYTHONPATH=${PROJECT_SOURCE_DIR}/tools" python3 every_pair.py)
pzl_add_script_test(table "${PROJECT_SOURCE_DIR}/tools/format-table" --check "${PROJECT_SOURCE_DIR}/docs/formats.md")
pzl_add_test(large)
