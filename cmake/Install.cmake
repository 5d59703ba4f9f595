# What is installed besides the program, the library and the modules. The build folder gets links to the same.

function(pzl_install_folder source destination)
    get_filename_component(parent "${PROJECT_BINARY_DIR}/${destination}" DIRECTORY)
    file(MAKE_DIRECTORY "${parent}")
    file(CREATE_LINK "${PROJECT_SOURCE_DIR}/${source}" "${PROJECT_BINARY_DIR}/${destination}" SYMBOLIC)
    install(DIRECTORY "${source}/" DESTINATION "${destination}" PATTERN __pycache__ EXCLUDE)
endfunction()

pzl_install_folder(dicts "${PZL_DATA_DIR}/dicts")
pzl_install_folder(plugins/twisty/puzzles "${PZL_DATA_DIR}/twisty")
pzl_install_folder(framework/include/pzl "${CMAKE_INSTALL_INCLUDEDIR}/pzl")
pzl_install_folder(tools/pzl/templates "${PZL_DATA_DIR}/templates")
pzl_install_folder(tools/workbench/page "${PZL_DATA_DIR}/workbench")
pzl_install_folder(tools/python "${PZL_DATA_DIR}/python")

# Under /usr, this is where Debian's Python looks.
set(python_dir lib/python3/dist-packages)
file(RELATIVE_PATH package_from_python "/${python_dir}" "/${PZL_DATA_DIR}/python/pzl")
file(MAKE_DIRECTORY "${PROJECT_BINARY_DIR}/${python_dir}")
file(CREATE_LINK "${package_from_python}" "${PROJECT_BINARY_DIR}/${python_dir}/pzl" SYMBOLIC)
install(DIRECTORY "${PROJECT_BINARY_DIR}/${python_dir}/" DESTINATION "${python_dir}")

set(package_dir "${CMAKE_INSTALL_LIBDIR}/cmake/pzl")
set(pkgconfig_dir "${CMAKE_INSTALL_LIBDIR}/pkgconfig")
file(RELATIVE_PATH prefix_from_package "/${package_dir}" "/")
file(RELATIVE_PATH prefix_from_pkgconfig "/${pkgconfig_dir}" "/")
string(REGEX REPLACE "/$" "" prefix_from_pkgconfig "${prefix_from_pkgconfig}")
get_property(kit_imports GLOBAL PROPERTY PZL_KIT_IMPORTS)
configure_file(cmake/pzlConfig.cmake.in "${package_dir}/pzlConfig.cmake" @ONLY)
configure_file(cmake/pzl.pc.in "${pkgconfig_dir}/pzl.pc" @ONLY)
include(CMakePackageConfigHelpers)
write_basic_package_version_file("${PROJECT_BINARY_DIR}/${package_dir}/pzlConfigVersion.cmake"
                                 COMPATIBILITY SameMajorVersion)
install(DIRECTORY "${PROJECT_BINARY_DIR}/${package_dir}/" DESTINATION "${package_dir}")
install(DIRECTORY "${PROJECT_BINARY_DIR}/${pkgconfig_dir}/" DESTINATION "${pkgconfig_dir}")

install(FILES tools/pzl/pzl.1 DESTINATION "${CMAKE_INSTALL_MANDIR}/man1")
install(FILES tools/pzl/completion/pzl.bash DESTINATION "${CMAKE_INSTALL_DATADIR}/bash-completion/completions"
        RENAME pzl)
install(FILES tools/pzl/completion/_pzl DESTINATION "${CMAKE_INSTALL_DATADIR}/zsh/vendor-completions")
install(DIRECTORY docs examples DESTINATION "${CMAKE_INSTALL_DOCDIR}")
install(FILES README.md DESTINATION "${CMAKE_INSTALL_DOCDIR}")
install(FILES LICENSE DESTINATION "${CMAKE_INSTALL_DOCDIR}" RENAME copyright)
