# How modules, their libraries and their tests are declared. The build folder is laid out like an installation.

set(PZL_MODULE_DIR "${CMAKE_INSTALL_LIBDIR}/pzl")
set(PZL_DATA_DIR "${CMAKE_INSTALL_DATADIR}/pzl")

# The program and every module, without the tests.
add_custom_target(product)

# Adds every subfolder of the given folders that has a CMakeLists.txt.
function(pzl_add_folders)
    foreach(parent IN LISTS ARGN)
        file(GLOB lists CONFIGURE_DEPENDS "${CMAKE_CURRENT_SOURCE_DIR}/${parent}/*/CMakeLists.txt")
        foreach(list IN LISTS lists)
            get_filename_component(folder "${list}" DIRECTORY)
            add_subdirectory("${folder}")
        endforeach()
    endforeach()
endfunction()

# pzl_add_library(NAME SOURCES ... [LIBRARIES ...]): code that several modules link. Its folder is on their include path.
function(pzl_add_library name)
    cmake_parse_arguments(PARSE_ARGV 1 ARG "" "" "SOURCES;LIBRARIES")
    add_library(${name} STATIC ${ARG_SOURCES})
    target_include_directories(${name} PUBLIC "${CMAKE_CURRENT_SOURCE_DIR}")
    target_link_libraries(${name} PUBLIC libpzl m ${ARG_LIBRARIES})
endfunction()

# pzl_add_kit(NAME SOURCES ... [KITS ...] [LINK ...]): the static library libpzl-NAME.a, built by the target NAME-kit. It is
# installed with what CMake (pzl::NAME) and pkg-config (pzl-NAME) need. LINK names system libraries, as after -l.
function(pzl_add_kit name)
    cmake_parse_arguments(PARSE_ARGV 1 ARG "" "" "SOURCES;KITS;LINK")
    list(TRANSFORM ARG_KITS APPEND -kit OUTPUT_VARIABLE targets)
    add_library(${name}-kit STATIC ${ARG_SOURCES})
    target_link_libraries(${name}-kit PUBLIC libpzl ${targets} m ${ARG_LINK})
    set_target_properties(${name}-kit PROPERTIES
        OUTPUT_NAME pzl-${name}
        ARCHIVE_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/${CMAKE_INSTALL_LIBDIR}")
    add_dependencies(product ${name}-kit)
    install(TARGETS ${name}-kit ARCHIVE)

    list(TRANSFORM ARG_KITS PREPEND pzl:: OUTPUT_VARIABLE imported)
    list(JOIN imported " " imported)
    list(JOIN ARG_LINK " " linked)
    set_property(GLOBAL APPEND_STRING PROPERTY PZL_KIT_IMPORTS "pzl_import_kit(${name} ${imported} ${linked})\n")
    list(TRANSFORM ARG_KITS PREPEND pzl- OUTPUT_VARIABLE required)
    list(JOIN required " " required)
    list(TRANSFORM ARG_LINK PREPEND -l OUTPUT_VARIABLE flags)
    list(JOIN flags " " flags)
    configure_file("${PROJECT_SOURCE_DIR}/cmake/kit.pc.in"
                   "${PROJECT_BINARY_DIR}/${CMAKE_INSTALL_LIBDIR}/pkgconfig/pzl-${name}.pc" @ONLY)
endfunction()

# pzl_add_module(NAME ROLE types|formats|writers|terminal SOURCES ... [LIBRARIES ...]): the module NAME.so, built by the target
# NAME. The role tells the loader what it need not open: `writers` are formats that are never read. Tests of the
# module's insides link NAME-code.
function(pzl_add_module name)
    cmake_parse_arguments(PARSE_ARGV 1 ARG "" "ROLE" "SOURCES;LIBRARIES")
    add_library(${name}-code OBJECT ${ARG_SOURCES})
    target_include_directories(${name}-code PUBLIC "${CMAKE_CURRENT_SOURCE_DIR}")
    target_link_libraries(${name}-code PUBLIC libpzl m ${ARG_LIBRARIES})
    add_library(${name} MODULE)
    target_link_libraries(${name} PRIVATE ${name}-code)
    set_target_properties(${name} PROPERTIES
        PREFIX ""
        LIBRARY_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/${PZL_MODULE_DIR}/${ARG_ROLE}"
        BUILD_WITH_INSTALL_RPATH ON
        INSTALL_RPATH "$ORIGIN/../..")
    add_dependencies(product ${name})
    install(TARGETS ${name} LIBRARY DESTINATION "${PZL_MODULE_DIR}/${ARG_ROLE}")
endfunction()

# pzl_add_test(NAME [SOURCES ...] [LIBRARIES ...]): the cmocka program test_NAME, from NAME.c unless sources are given.
# The target and the test are named after the folder too: tests/plugins/cube/notation.c is test_cube_notation.
function(pzl_add_test name)
    cmake_parse_arguments(PARSE_ARGV 1 ARG "" "" "SOURCES;LIBRARIES")
    if(NOT ARG_SOURCES)
        set(ARG_SOURCES ${name}.c)
    endif()
    get_filename_component(folder "${CMAKE_CURRENT_SOURCE_DIR}" NAME)
    set(target test_${folder}_${name})
    add_executable(${target} ${ARG_SOURCES})
    target_link_libraries(${target} PRIVATE test-support ${ARG_LIBRARIES})
    add_test(NAME ${folder}/${name} COMMAND ${target})
    set_tests_properties(${folder}/${name} PROPERTIES TIMEOUT 300)
endfunction()

# pzl_add_script_test(NAME COMMAND ...): a test in another language. It finds the program in $PZL, and exits with 77
# after saying why if it has to be skipped.
function(pzl_add_script_test name)
    get_filename_component(folder "${CMAKE_CURRENT_SOURCE_DIR}" NAME)
    add_test(NAME ${folder}/${name} COMMAND ${ARGN} WORKING_DIRECTORY "${CMAKE_CURRENT_SOURCE_DIR}")
    set_tests_properties(${folder}/${name} PROPERTIES
        TIMEOUT 300
        SKIP_RETURN_CODE 77
        LABELS script
        ENVIRONMENT "PZL=${PROJECT_BINARY_DIR}/bin/pzl;PYTHONDONTWRITEBYTECODE=1")
endfunction()
