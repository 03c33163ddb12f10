cpp_strict_args = ['-Wconversion', '-Wdouble-promotion', '-Wshadow', '-Wundef']
if get_option('strict')
  cpp_strict_args += '-Werror'
endif

compat_include = include_directories('include/hge-compat')
libhge_compat = library(
  'hge-compat',
  files(
    'animation.cpp',
    'controls.cpp',
    'files.cpp',
    'font.cpp',
    'graphics.cpp',
    'gui.cpp',
    'input.cpp',
    'mesh.cpp',
    'particles.cpp',
    'resources.cpp',
    'sound.cpp',
    'sprite.cpp',
    'strings.cpp',
    'system.cpp',
    'values.cpp',
  ),
  cpp_args: [cpp_strict_args, cc.get_supported_arguments('-fno-semantic-interposition')],
  include_directories: compat_include,
  dependencies: hge,
  soversion: soversion,
  install: true,
  install_rpath: '$ORIGIN', # a game's own search path does not reach libhge through this library
)
hge_compat = declare_dependency(
  link_with: libhge_compat,
  include_directories: compat_include,
  dependencies: hge,
)
meson.override_dependency('hge-compat', hge_compat)

install_subdir('include/hge-compat', install_dir: get_option('includedir'))
pkgconfig.generate(
  libhge_compat,
  requires: libhge,
  subdirs: 'hge-compat',
  description: 'The C++ interface of HGE 1.8.1, over hge',
)

has_win32_shim = host_machine.system() == 'linux'
if has_win32_shim or is_web
  subdir('win32')
endif
