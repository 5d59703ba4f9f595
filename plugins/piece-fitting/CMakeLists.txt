pzl_add_module(piece-fitting ROLE types LIBRARIES cover-kit fitting-kit SOURCES
    model/answer.c model/normalise.c model/sets.c model/shorthand.c
    piece_fitting.c claims.c controls.c draw.c draw_solid.c perspective.c play.c holes.c line.c packing.c blockwise.c solve.c survey.c verify.c
    compare.c identity.c
    disassembly/closure.c disassembly/disassembler.c disassembly/gaps.c disassembly/heap.c
    generate/dissection.c generate/improve.c generate/pack.c generate/generate.c generate/scatter.c
    problem/obstacle.c problem/placements.c problem/problem.c problem/symmetries.c)
