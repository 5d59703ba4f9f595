pzl_add_module(tatham ROLE formats SOURCES descriptions.c tatham.c LIBRARIES logic-files)
