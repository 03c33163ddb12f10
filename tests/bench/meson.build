bench_shared = static_library('bench', 'bench.c', dependencies: hge)
contender = declare_dependency(
  link_whole: static_library(
    'contender',
    ['contender.c', 'scene.c', 'scenes_frames.c', 'scenes_map.c', 'scenes_page.c', 'scenes_swarms.c'],
    dependencies: hge,
  ),
  link_with: bench_shared,
  include_directories: '.',
  dependencies: hge,
)

bench_programs = [
  executable(
    'measure',
    ['loading.c', 'measure.c', 'particles.c', 'scaling.c', 'shaders.c', 'sound.c', 'strings.c', 'world.c'],
    c_args: chipmunk.found() ? '-DHAS_CHIPMUNK' : [],
    link_with: bench_shared,
    dependencies: [hge, sdl, chipmunk],
  ),
  executable('draw_hge', 'draw_hge.c', 'hge_screen.c', dependencies: contender),
]
if has_compat
  bench_programs += executable('draw_facade', 'draw_facade.cpp', 'hge_screen.c', dependencies: [contender, hge_compat])
endif

# Examples with a stopwatch round each frame. They look for their files beside the executable.
stopwatch = static_library('stopwatch', 'timed_example.c', dependencies: hge)
foreach name : ['dungeon', 'first', 'platformer', 'quest']
  bench_programs += executable(
    'timed_' + name,
    objects: examples[name].extract_all_objects(recursive: false),
    link_args: '-Wl,--wrap=hgeSystem_Start',
    link_with: [stopwatch, bench_shared],
    dependencies: hge,
  )
endforeach
foreach name, path : {'resources': 'resources', 'ball.png': 'resources/ball.png'}
  bench_programs += custom_target(
    'bench_' + name,
    output: name,
    command: ['ln', '-sfn', meson.project_source_root() / path, '@OUTPUT@'],
  )
endforeach

# Each peer's source, and the packages that it needs. `raylib-software` is a second raylib, built
# for its software renderer.
peers = {
  'sdl': ['sdl.c', ['sdl2']],
  'floor': ['floor.c', ['sdl2']],
  'blend2d': ['blend2d.c', ['blend2d']],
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

if find_program('love', required: false).found()
  bench_programs += custom_target(
    input: configure_file(
      input: 'peers/love.in',
      output: 'love.sh',
      configuration: {'GAME': meson.current_source_dir() / 'peers/love'},
    ),
    output: 'draw_love',
    command: ['install', '@INPUT@', '@OUTPUT@'],
    depends: shared_library('love_contender', 'peers/love.c', name_prefix: '', dependencies: [contender, sdl]),
  )
endif

# Building this builds all that it runs.
custom_target(
  input: configure_file(
    input: 'bench.in',
    output: 'bench.sh',
    configuration: {'SOURCE': meson.current_source_dir(), 'COMPILER': cc.get_id() + ' ' + cc.version()},
  ),
  output: 'bench',
  command: ['install', '@INPUT@', '@OUTPUT@'],
  depends: bench_programs,
  build_by_default: true,
)
