cmake_minimum_required(VERSION 3.20)
project(pzl VERSION 1.1.0 LANGUAGES C DESCRIPTION "Generate, solve, verify and convert puzzles")

option(PZL_TESTS "Build the tests" OFF)
option(PZL_WERROR "Treat compiler warnings as errors" OFF)
option(PZL_FUZZ "Build the libFuzzer targets (needs clang)" OFF)
set(PZL_SANITIZE "" CACHE STRING "Sanitizers to build with, such as address,undefined or thread")

if(NOT CMAKE_BUILD_TYPE)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "The kind of build" FORCE)
endif()

include(GNUInstallDirs)
find_package(PkgConfig REQUIRED)
find_package(Threads REQUIRED)
include(cmake/Compiler.cmake)
include(cmake/Targets.cmake)

add_subdirectory(framework)
pzl_add_folders(framework/kits plugins formats/support formats tools)
include(cmake/Install.cmake)
include(cmake/Package.cmake)

if(PZL_TESTS)
    enable_testing()
    add_subdirectory(tests)
endif()
