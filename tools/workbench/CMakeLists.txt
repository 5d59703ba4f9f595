pkg_check_modules(MICROHTTPD IMPORTED_TARGET libmicrohttpd)
if(MICROHTTPD_FOUND)
    pzl_add_module(workbench ROLE fronts LIBRARIES PkgConfig::MICROHTTPD Threads::Threads zip-support resolv SOURCES
        server/answer.c server/calls.c server/door.c server/pool.c server/serve.c server/store.c server/worker.c)
    target_compile_definitions(workbench-code PRIVATE PZL_DATA_DIR="${PZL_DATA_DIR}")
    install(FILES pzl.desktop DESTINATION "${CMAKE_INSTALL_DATADIR}/applications")
    install(FILES page/icon.svg DESTINATION "${CMAKE_INSTALL_DATADIR}/icons/hicolor/scalable/apps" RENAME pzl.svg)
endif()
