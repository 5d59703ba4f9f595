pzl_add_library(fitting-model SOURCES
    model/answer.c model/fitting.c model/kinds.c model/layout.c model/normalise.c model/picture.c model/read.c model/regions.c model/sets.c
    model/shape.c model/write.c LIBRARIES grid-kit)

pzl_add_module(piece-fitting ROLE types LIBRARIES fitting-model SOURCES
    piece_fitting.c claims.c draw.c play.c holes.c line.c packing.c blockwise.c solve.c verify.c
    generate/dissection.c generate/pack.c generate/generate.c generate/scatter.c
    search/count.c search/cover.c search/endgame.c search/find.c search/frontier.c search/natural.c
    search/obstacle.c search/placements.c search/plan.c search/reduction.c search/rows.c search/rows_avx2.c search/rows_avx512.c
    search/searcher.c search/sweep.c search/symmetry.c search/walker.c)
