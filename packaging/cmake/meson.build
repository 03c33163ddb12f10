cmake_values = {
  'VERSION': meson.project_version(),
  'LIBDIR': get_option('prefix') / get_option('libdir'),
  'BINDIR': get_option('prefix') / get_option('bindir'),
  'INCLUDEDIR': get_option('prefix') / get_option('includedir'),
  'KIND': get_option('default_library') == 'static' ? 'STATIC' : 'SHARED',
  'FILE': import('fs').name(libhge.full_path()),
  'COMPAT_FILE': has_compat ? import('fs').name(libhge_compat.full_path()) : '',
  'POINTER_SIZE': cc.sizeof('void *'),
}
foreach name : ['hge-config.cmake', 'hge-config-version.cmake']
  configure_file(
    input: name + '.in',
    output: name,
    configuration: cmake_values,
    format: 'cmake@',
    install_dir: get_option('libdir') / 'cmake/hge',
  )
endforeach
