pzl_add_module(star-battle ROLE types SOURCES star_battle.c LIBRARIES rules-kit)
