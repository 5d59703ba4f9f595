pzl_add_module(xwordinfo ROLE formats SOURCES xwordinfo.c LIBRARIES feed-support)
