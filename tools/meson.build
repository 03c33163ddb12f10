tool_sources = files(
  'check.c',
  'host.c',
  'main.c',
  'progress.c',
  'report.c',
  'strings.c',
  'text.c',
  'view.c',
  'view_map.c',
)
tool_dependencies = [hge]
tool_args = strict_args + '-DHGE_PROJECT_VERSION="@0@"'.format(meson.project_version())
subdir('port')

executable(
  'hge',
  tool_sources,
  c_args: tool_args,
  dependencies: tool_dependencies,
  install: true,
  # So that it runs from any prefix.
  install_rpath: '$ORIGIN/..' / get_option('libdir'),
)
