pzl_add_module(slitherlink ROLE types SOURCES slitherlink.c LIBRARIES rules-kit)
