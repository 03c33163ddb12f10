# Moth Hollow as a project of its own, for: hge bundle examples/platformer --for web
project('platformer', 'c', default_options: ['c_std=c11'])

sources = run_command('find', '.', '-name', '*.c', check: true).stdout().split()
executable('platformer', sources, dependencies: dependency('hge'), win_subsystem: 'windows')

custom_target(
  output: 'resources',
  command: ['sh', '-c', 'rm -rf "$2" && mkdir "$2" && cp -R "$1" "$2"', 'sh', meson.project_source_root() / '../../resources/platformer', '@OUTPUT@'],
  build_by_default: true,
  build_always_stale: true,
)
