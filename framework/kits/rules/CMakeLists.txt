# One small file is C++, to catch CaDiCaL's exceptions. The C compiler's driver builds it, which spares the project, and
# every plugin that links this kit, a second language in CMake.
add_custom_command(OUTPUT sat.o
    COMMAND "${CMAKE_C_COMPILER}" -x c++ -std=c++17 -O2 -fPIC -fvisibility=hidden -Wall -Wextra
            "-ffile-prefix-map=${PROJECT_SOURCE_DIR}/=" -c "${CMAKE_CURRENT_SOURCE_DIR}/sat.cpp" -o sat.o
    DEPENDS sat.cpp sat.h)

pzl_add_kit(rules KITS grid LINK cadical :libstdc++.a SOURCES
    answers.c board.c bounds.c check.c clue_runs.c clues.c controls.c cuts.c declare.c draw.c encode.c encode_islands.c generate.c hint.c loops.c play.c reason.c
    reason_lines.c reason_shapes.c regions.c search.c type.c verify.c "${CMAKE_CURRENT_BINARY_DIR}/sat.o")

# The C++ library is static, since loading it would double the time of a small job. Its symbols and CaDiCaL's would
# otherwise be exported by each module, and bound whenever one is loaded.
target_link_options(rules-kit INTERFACE LINKER:--exclude-libs,libcadical.a:libstdc++.a LINKER:--gc-sections)
