pzl_add_module(flat-cube ROLE types LIBRARIES permutation-kit SOURCES
    distances.c
    draw.c
    play.c
    flat_cube.c
    tiles.c
)
