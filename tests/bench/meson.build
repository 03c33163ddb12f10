bench_shared = static_library('bench', 'bench.c', dependencies: hge)
contender = declare_dependency(
  link_whole: static_library('contender', 'contender.c', 'scene.c', dependencies: hge),
  link_with: bench_shared,
  include_directories: '.',
  dependencies: hge,
)

bench_programs = [
  executable('measure', 'measure.c', 'sound.c', 'strings.c', link_with: bench_shared, dependencies: [hge, sdl]),
  executable('draw_hge', 'draw_hge.c', 'hge_screen.c', dependencies: contender),
]
if has_compat
  bench_programs += executable('draw_facade', 'draw_facade.cpp', 'hge_screen.c', dependencies: [contender, hge_compat])
endif

# Each peer's source, and the packages that it needs. `raylib-software` is a second raylib, built
# for its software renderer.
peers = {
  'sdl': ['sdl.c', ['sdl2']],
  'floor': ['floor.c', ['sdl2']],
  'raylib': ['raylib.c', ['raylib']],
  'raylib_software': ['raylib.c', ['raylib-software']],
  'allegro': ['allegro.c', ['allegro-5', 'allegro_primitives-5']],
}
if has_compat and dependency('sfml-graphics', version: '< 3', required: false).found()
  peers += {'sfml': ['sfml.cpp', ['sfml-graphics', 'gl']]}
endif
foreach name, peer : peers
  needed = []
  foreach package : peer[1]
    needed += dependency(package, required: false, disabler: true, include_type: 'system')
  endforeach
  program = executable('draw_' + name, 'peers' / peer[0], dependencies: [contender, needed])
  if not is_disabler(program)
    bench_programs += program
  endif
endforeach

# Building this builds all that it runs.
custom_target(
  input: configure_file(input: 'bench.in', output: 'bench.sh', configuration: {'SOURCE': meson.current_source_dir()}),
  output: 'bench',
  command: ['install', '@INPUT@', '@OUTPUT@'],
  depends: bench_programs,
  build_by_default: true,
)
