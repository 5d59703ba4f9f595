pzl_add_module(unsupported ROLE formats SOURCES unsupported.c LIBRARIES feed-support xml-support zip-support)
