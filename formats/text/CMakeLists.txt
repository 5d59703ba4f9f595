pzl_add_module(text ROLE writers LIBRARIES scene-support SOURCES grid_text.c panel.c polygon_text.c prose.c text.c)
