pzl_add_module(piece-fitting ROLE types LIBRARIES fitting-kit SOURCES
    model/answer.c model/normalise.c model/sets.c model/shorthand.c
    piece_fitting.c claims.c controls.c draw.c draw_solid.c perspective.c play.c holes.c line.c packing.c blockwise.c solve.c survey.c verify.c
    disassembly/disassembler.c disassembly/gaps.c disassembly/heap.c
    generate/dissection.c generate/improve.c generate/pack.c generate/generate.c generate/scatter.c
    search/count.c search/cover.c search/endgame.c search/find.c search/frontier.c search/natural.c
    search/obstacle.c search/placements.c search/plan.c search/reduction.c search/rows.c search/rows_avx2.c search/rows_avx512.c
    search/searcher.c search/sweep.c search/symmetry.c search/walker.c)
