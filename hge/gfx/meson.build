core_sources += files(
  'cpu/bands.c',
  'cpu/cpu_renderer.c',
  'cpu/kernels.c',
  'cpu/kernels_scalar.c',
  'cpu/raster.c',
  'cpu/surface.c',
  'cpu/workers.c',
  'draw_list.c',
  'gl/context.c',
  'gl/gl_renderer.c',
  'gl/shaders.c',
  'image/dds.c',
  'image/image.c',
  'image/jpeg_tga.c',
  'image/png_bmp.c',
  'paint.c',
  'primitives.c',
  'scene.c',
  'screen.c',
  'stamp.c',
  'textures.c',
)

# Parts with compiler flags of their own.
core_parts = [
  static_library(
    'stb',
    'image/stb.c',
    c_args: cc.get_supported_arguments('-Wno-unused-function', '-fwrapv', '-fno-sanitize=undefined'),
    include_directories: private_include,
    dependencies: stb,
    gnu_symbol_visibility: 'hidden',
  ),
]

if host_machine.cpu_family() in ['x86', 'x86_64']
  library_args += '-DHGE_X86_KERNELS'
  foreach instruction_set : ['sse2', 'avx2']
    core_parts += static_library(
      'kernels_' + instruction_set,
      'cpu/kernels_vector.c',
      c_args: library_args + ['-m' + instruction_set, '-DKERNELS_' + instruction_set.to_upper()],
      include_directories: private_include,
      gnu_symbol_visibility: 'hidden',
    )
  endforeach
endif
