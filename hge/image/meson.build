core_sources += files(
  'dds.c',
  'image.c',
  'jpeg.c',
  'png_bmp.c',
  'tga.c',
)

if has_stb
  library_args += '-DHGE_HAS_STB'
  core_parts += static_library(
    'stb',
    'stb.c',
    c_args: cc.get_supported_arguments('-Wno-unused-function', '-fwrapv', '-fno-sanitize=undefined'),
    include_directories: private_include,
    dependencies: stb,
    gnu_symbol_visibility: 'hidden',
  )
endif
