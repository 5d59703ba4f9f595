pzl_add_kit(cover SOURCES
    build.c columns.c count.c endgame.c find.c frontier.c group.c natural.c plan.c reduction.c
    rows.c rows_avx2.c rows_avx512.c searcher.c sweep.c symmetry.c walker.c)
