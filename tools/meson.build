executable(
  'hge',
  files('check.c', 'main.c', 'report.c', 'strings.c', 'view.c'),
  c_args: strict_args + '-DHGE_PROJECT_VERSION="@0@"'.format(meson.project_version()),
  dependencies: hge,
  install: true,
  # So that it runs from any prefix.
  install_rpath: '$ORIGIN/..' / get_option('libdir'),
)
