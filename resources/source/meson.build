# ./dev art runs these.
executable('make_art', 'make_art.c', c_args: strict_args, dependencies: hge)
