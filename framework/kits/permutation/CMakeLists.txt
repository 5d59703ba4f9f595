pzl_add_kit(permutation KITS grid SOURCES
    chain.c
    controls.c difference.c
    effects.c
    group.c
    listing.c
    notation.c
    packing.c
    scene.c
    search.c
    sequences.c
    sharing.c
    solution.c
    tables.c
    walk.c
    words.c
)
