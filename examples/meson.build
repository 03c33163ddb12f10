# The examples look for their files beside the executable. A link, so that edits need no rebuild.
resources_link = custom_target(
  output: 'resources',
  command: ['ln', '-sfn', meson.project_source_root() / 'resources', '@OUTPUT@'],
  build_by_default: true,
)
configure_file(input: '../resources/ball.png', output: 'ball.png', copy: true)

example_sources = {'rocks': files('rock_rush/main.c', 'rock_rush/sound.c', 'rock_rush/view.c', 'rock_rush/world.c')}
quest_rules = files('quest/dangers.c', 'quest/hero.c', 'quest/journey.c', 'quest/world.c')
quest_parts = quest_rules + files(
  'quest/assets.c',
  'quest/effects.c',
  'quest/hud.c',
  'quest/lights.c',
  'quest/view.c',
)
example_sources += {'quest': quest_parts + files('quest/main.c')}
one_file_examples = [
  'animation',
  'aseprite',
  'camera',
  'depth',
  'dungeon',
  'first',
  'gamepad',
  'gui',
  'input',
  'languages',
  'layers',
  'loading',
  'markup',
  'materials',
  'menus',
  'mesh',
  'mixing',
  'particles',
  'pixels',
  'primitives',
  'saves',
  'script',
  'shader',
  'shapes',
  'sound',
  'sprites',
  'steps',
  'stress',
  'strings',
  'targets',
  'text',
  'tile_map',
  'touch',
  'views',
  'window',
]
foreach name : one_file_examples
  example_sources += {name: files(name + '.c')}
endforeach

examples = {}
foreach name, sources : example_sources
  examples += {name: executable(name, sources, c_args: strict_args, dependencies: hge)}
endforeach
if has_compat
  examples += {
    'classic': executable('classic', 'classic.cpp', cpp_args: cpp_strict_args, dependencies: hge_compat),
  }
endif

subdir('quest_makers')
