pzl_add_module(flat-cube ROLE types LIBRARIES permutation-kit SOURCES
    controls.c
    draw.c
    play.c
    flat_cube.c
    moves.c
    tiles.c
)
