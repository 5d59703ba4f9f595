pkg_check_modules(EXPAT REQUIRED IMPORTED_TARGET GLOBAL expat)
pzl_add_library(xml-support SOURCES element.c parse.c source.c LIBRARIES PkgConfig::EXPAT)
