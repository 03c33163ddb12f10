# ./dev art runs these.
executable('make_art', 'make_art.c', c_args: strict_args, dependencies: hge)
executable('make_sounds', 'make_sounds.c', c_args: strict_args, dependencies: hge)
executable('make_map_art', 'make_map_art.c', c_args: strict_args, dependencies: hge)
# ./dev shaders runs this.
executable('compile_shaders', 'compile_shaders.c', c_args: strict_args, dependencies: hge)
executable('autoplay_platformer', 'platformer/autoplay.c', platformer_rules, c_args: strict_args, dependencies: hge)
