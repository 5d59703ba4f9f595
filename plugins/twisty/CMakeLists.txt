pzl_add_module(twisty ROLE types LIBRARIES permutation-kit SOURCES
    controls.c
    definition.c
    document.c
    draw.c
    edit.c
    generate.c
    notation.c
    play.c
    solve.c
    states.c
    twisty.c
)
