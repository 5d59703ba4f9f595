pzl_add_library(page-support LIBRARIES scene-support SOURCES
    columns.c main_grid.c figure.c flow.c marks.c page.c sheet.c grid_rows.c svg_painter.c words.c)
