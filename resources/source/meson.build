# ./dev art runs these.
executable('make_art', 'make_art.c', c_args: strict_args, dependencies: hge)
executable('make_sounds', 'make_sounds.c', c_args: strict_args, dependencies: hge)
executable('make_map_art', 'make_map_art.c', c_args: strict_args, dependencies: hge)
