pzl_add_module(unsupported ROLE formats SOURCES unsupported.c LIBRARIES xml-support zip-support)
