find_package(ZLIB REQUIRED)
pkg_check_modules(UTF8PROC REQUIRED IMPORTED_TARGET libutf8proc)

file(GLOB sources CONFIGURE_DEPENDS */*.c)
add_library(libpzl SHARED ${sources})
target_include_directories(libpzl PUBLIC include PRIVATE .)
target_link_libraries(libpzl PRIVATE PkgConfig::UTF8PROC ZLIB::ZLIB Threads::Threads ${CMAKE_DL_LIBS} m)

file(RELATIVE_PATH data_from_library "/${CMAKE_INSTALL_LIBDIR}" "/${PZL_DATA_DIR}")
target_compile_definitions(libpzl PRIVATE
    PZL_VERSION="${PROJECT_VERSION}" PZL_DATA_FROM_LIBRARY="${data_from_library}")
target_compile_options(libpzl PRIVATE -fno-semantic-interposition)
target_link_options(libpzl PRIVATE LINKER:-Bsymbolic-functions)
set_target_properties(libpzl PROPERTIES
    OUTPUT_NAME pzl
    VERSION ${PROJECT_VERSION}
    SOVERSION ${PROJECT_VERSION_MAJOR}
    LIBRARY_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/${CMAKE_INSTALL_LIBDIR}")
install(TARGETS libpzl LIBRARY)

# What the library opens only when a text needs it: see io/on_demand.h.
pkg_check_modules(ICU REQUIRED IMPORTED_TARGET icu-i18n icu-uc)
pzl_add_module(icu ROLE text SOURCES io/icu/converter.c LIBRARIES PkgConfig::ICU Threads::Threads)
pkg_check_modules(GUMBO REQUIRED IMPORTED_TARGET gumbo)
pzl_add_module(gumbo-parser ROLE text SOURCES io/gumbo/parser.c LIBRARIES PkgConfig::GUMBO)
set_target_properties(gumbo-parser PROPERTIES OUTPUT_NAME gumbo) # a target of that name would hide the library
