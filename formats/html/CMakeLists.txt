# Makes the string NAME of assets.h from files of assets/.
function(embed name)
    list(TRANSFORM ARGN PREPEND "${CMAKE_CURRENT_SOURCE_DIR}/assets/" OUTPUT_VARIABLE sources)
    add_custom_command(OUTPUT ${name}.c
        COMMAND "${CMAKE_COMMAND}" -DNAME=${name} "-DINPUTS=${sources}" -DOUTPUT=${name}.c
                -P "${CMAKE_CURRENT_SOURCE_DIR}/embed.cmake"
        DEPENDS ${sources} embed.cmake
        VERBATIM)
    set(embedded ${embedded} "${CMAKE_CURRENT_BINARY_DIR}/${name}.c" PARENT_SCOPE)
endfunction()

embed(PAGE_CSS page.css)
embed(WORDS_CSS game.css words.css)
embed(TILES_CSS game.css tiles.css)

# The linter reads these lines too, to learn which scripts share their names.
embed(PAGE_JS page.js solution.js)
embed(GAME_JS scrolling.js progress.js)
embed(WORDS_JS squares.js typing.js cursor.js words.js)
embed(TILES_JS tiles.js checks.js)
embed(MARKS_JS marks.js marking.js)
embed(MOVES_JS moves.js moving.js)
embed(PIECES_JS views.js pieces.js laying.js)

pzl_add_module(html ROLE writers LIBRARIES page-support
    SOURCES blocks.c board.c controls.c game.c html.c soundness.c stage.c wording.c ${embedded})
