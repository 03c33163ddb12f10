tool_sources = files(
  has_stb ? 'arrange.c' : 'arrange_absent.c',
  'atlas.c',
  'bundle/bundle.c',
  'bundle/compiled.c',
  'bundle/constants.c',
  'bundle/contents.c',
  'bundle/credits.c',
  'bundle/dlls.c',
  'bundle/icon.c',
  'bundle/kit.c',
  'bundle/parts.c',
  'bundle/web.c',
  'bundle/windows.c',
  'check.c',
  'embedded.c',
  'font.c',
  'host.c',
  'main.c',
  'new.c',
  'pack.c',
  'particles/editor.c',
  'particles/panel.c',
  'progress.c',
  'report.c',
  'review/findings.c',
  'review/page.c',
  'review/review.c',
  'review/rows.c',
  'shaders.c',
  'sheets.c',
  'shipping.c',
  'soft_dot.c',
  'strings.c',
  'text.c',
  'view.c',
  'view_map.c',
  'view_menu.c',
  'view_scene.c',
  'view_shader.c',
)
if is_windows
  tool_sources += files('run_program_windows.c', 'terminal_windows.c')
  tool_sources += import('windows').compile_resources('hge.rc', depend_files: 'hge.manifest')
else
  tool_sources += files('bundle/libraries.c', 'bundle/linux.c', 'bundle/stubs.c', 'run_program.c')
endif
tool_sources += custom_target(
  input: files(
    '../LICENSE',
    '../resources/burst.psi',
    '../resources/chime.wav',
    '../resources/gem.png',
    '../resources/glow.png',
    '../resources/ship.png',
    'bundle/credits.txt',
    'bundle/launcher.sh',
    'bundle/page.html',
    'bundle/readme.txt',
    'review/review.html',
    'template/README.md',
    'template/gitignore',
    'template/main.c',
    'template/meson.build.in',
    'template/resources/game.res',
    'template/resources/strings.txt',
    'template/tests/three_gems.replay',
  ),
  output: 'embedded_files.c',
  command: [find_program('python3'), files('embed.py'), '@OUTPUT@', '@INPUT@'],
)
tool_dependencies = [hge_with_base, stb, zip]
tool_args = strict_args + '-DHGE_PROJECT_VERSION="@0@"'.format(meson.project_version())
tool_args += ['-DHGE_COMPILER_NAME="@0@"'.format(compiler_name), '-DHGE_COMPILER_FOLDER="@0@"'.format(compiler_folder)]
if zip.found()
  tool_args += '-DHGE_HAS_ZIP'
endif
subdir('port')

hge_command = executable(
  'hge',
  tool_sources,
  c_args: tool_args,
  dependencies: tool_dependencies,
  install: true,
  # So that it runs from any prefix.
  install_rpath: '$ORIGIN/..' / get_option('libdir'),
)
if not meson.is_cross_build()
  meson.override_find_program('hge', hge_command)
endif

# The game that hge new makes is held to the same warnings as the rest.
executable('template_game', 'template/main.c', c_args: strict_args, dependencies: hge, build_by_default: get_option('tests'))
