core_sources += files(
  'cpu/bands.c',
  'cpu/bins.c',
  'cpu/cpu_renderer.c',
  'cpu/kernels.c',
  'cpu/kernels_scalar.c',
  'cpu/lit.c',
  'cpu/lit_kernel.c',
  'cpu/lit_walls.c',
  'cpu/raster.c',
  'cpu/reach.c',
  'cpu/shader/shading.c',
  'cpu/shader/shapes.c',
  'cpu/spans.c',
  'cpu/surface.c',
  'draw_list.c',
  'gl/context.c',
  'gl/custom.c',
  'gl/gl_renderer.c',
  'gl/lit.c',
  'gl/program.c',
  'gl/shaders.c',
  'gl/textures.c',
  'lit/frame.c',
  'lit/frustum.c',
  'lit/light.c',
  'lit/lights.c',
  'lit/material.c',
  'lit/shadows.c',
  'lit/space.c',
  'lit/triangles.c',
  'lit/walls.c',
  'overtaking.c',
  'paint.c',
  'pass.c',
  'primitives.c',
  'recovery.c',
  'reductions.c',
  'residue.c',
  'sampling.c',
  'screen.c',
  'shader/chain.c',
  'shader/compiled.c',
  'shader/from_memory.c',
  'shader/program.c',
  'shader/ready.c',
  'shader/shaders.c',
  'shader/uniforms.c',
  'shapes/coverage.c',
  'shapes/curves.c',
  'shapes/figure.c',
  'shapes/fill.c',
  'shapes/masks.c',
  'shapes/round_box.c',
  'shapes/stroke.c',
  'stamp.c',
  'stats.c',
  'staging.c',
  'surfaces.c',
  'targets.c',
  'texels.c',
  'texture_job.c',
  'textures.c',
  'vector.c',
)

embed = generator(
  import('python').find_installation(),
  arguments: [meson.current_source_dir() / 'gl/embed.py', '@INPUT@', '@OUTPUT@'],
  output: '@PLAINNAME@.h',
)
core_sources += embed.process('gl/batch.frag', 'gl/batch.vert', 'gl/lit.frag', 'gl/lit.vert', 'gl/samplers.glsl')
foreach name : ['bloom', 'blur', 'blur_line', 'bright', 'crt', 'dissolve', 'glow', 'grade', 'outline', 'palette']
  core_sources += embed.process('shader/ready' / name + '.frag', 'shader/ready' / name + '.frag.compiled')
endforeach
subdir('glsl')

shader_kernels = files('cpu/shader/block_kernel.c', 'cpu/shader/step_kernel.c', 'cpu/shader/texture_kernel.c')
core_sources += shader_kernels

instruction_sets = {}
if host_machine.cpu_family() in ['x86', 'x86_64']
  library_args += '-DHGE_X86_KERNELS'
  instruction_sets = {
    'sse2': ['-msse2'],
    'avx2': ['-mavx2'],
    'avx512': ['-mavx512bw', '-mavx512dq', '-mavx512vl', '-mavx512vbmi'],
  }
elif is_web
  library_args += '-DHGE_WASM_KERNELS'
  instruction_sets = {'sse2': ['-msse2', '-O3']}
elif host_machine.cpu_family() == 'aarch64'
  library_args += '-DHGE_NEON_KERNELS'
  instruction_sets = {'neon': []}
endif
foreach name, flags : instruction_sets
  core_parts += static_library(
    'kernels_' + name,
    files(
      'cpu/blit_kernel.c',
      'cpu/extras_kernel.c',
      'cpu/fill_kernel.c',
      'cpu/kernels_vector.c',
      'cpu/lit_kernel.c',
      'cpu/round_kernel.c',
      'cpu/turned_kernel.c',
      'cpu/upright_kernel.c',
    ),
    shader_kernels,
    c_args: library_args + flags + ['-DKERNELS_' + name.to_upper()],
    include_directories: private_include,
    gnu_symbol_visibility: 'hidden',
  )
endforeach
