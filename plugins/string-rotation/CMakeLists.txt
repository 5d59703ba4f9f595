pzl_add_module(string-rotation ROLE types SOURCES string_rotation.c rotate.c line.c controls.c draw.c play.c)
