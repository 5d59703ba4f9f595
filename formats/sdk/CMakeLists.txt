pzl_add_module(sdk ROLE formats SOURCES grids.c lines.c sdk.c LIBRARIES logic-files)
