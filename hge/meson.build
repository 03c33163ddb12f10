core_sources = files(
  'audio/channel.c',
  'audio/decoder.c',
  'audio/device.c',
  'audio/effects.c',
  'audio/feed.c',
  'audio/mixer.c',
  'audio/output.c',
  'audio/pcm.c',
  'audio/sdl_mixer_codec.c',
  'audio/sounds.c',
  'audio/source.c',
  'audio/streams.c',
  'audio/voice.c',
  'audio/wav_aiff.c',
  'base/buffer.c',
  'base/encoding.c',
  'base/error.c',
  'base/file.c',
  'base/handles.c',
  'base/language_tag.c',
  'base/log.c',
  'base/map.c',
  'base/memory.c',
  'base/number.c',
  'base/scanner.c',
  'base/suggest.c',
  'base/text.c',
  'base/utf8.c',
  'gfx/cpu/bands.c',
  'gfx/cpu/cpu_renderer.c',
  'gfx/cpu/kernels.c',
  'gfx/cpu/kernels_scalar.c',
  'gfx/cpu/raster.c',
  'gfx/cpu/surface.c',
  'gfx/cpu/workers.c',
  'gfx/draw_list.c',
  'gfx/gl/context.c',
  'gfx/gl/gl_renderer.c',
  'gfx/gl/shaders.c',
  'gfx/image/dds.c',
  'gfx/image/image.c',
  'gfx/image/jpeg_tga.c',
  'gfx/image/png_bmp.c',
  'gfx/paint.c',
  'gfx/primitives.c',
  'gfx/scene.c',
  'gfx/screen.c',
  'gfx/stamp.c',
  'gfx/textures.c',
  'input/keys.c',
  'input/sdl_events.c',
  'input/state.c',
  'resource/ini.c',
  'resource/ini_format.c',
  'resource/listing.c',
  'resource/paths.c',
  'resource/resource.c',
  'resource/save.c',
  'resource/watch.c',
  'system/desktop.c',
  'system/environment.c',
  'system/language.c',
  'system/loop.c',
  'system/random.c',
  'system/script.c',
  'system/script_format.c',
  'system/system.c',
  'system/timer.c',
  'system/window.c',
)

core_sources += files(zip.found() ? 'resource/packs.c' : 'resource/packs_absent.c')

core_sources += files(openmpt.found() ? 'audio/tracker.c' : 'audio/tracker_absent.c')
if vorbis.found()
  core_sources += files('audio/vorbis.c')
  library_args += '-DHGE_HAS_VORBIS'
endif
if mpg123.found()
  core_sources += files('audio/mp3.c')
  library_args += '-DHGE_HAS_MP3'
endif

# Parts with compiler flags of their own.
core_parts = [
  static_library(
    'stb',
    'gfx/image/stb.c',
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
      'gfx/cpu/kernels_vector.c',
      c_args: library_args + ['-m' + instruction_set, '-DKERNELS_' + instruction_set.to_upper()],
      include_directories: private_include,
      gnu_symbol_visibility: 'hidden',
    )
  endforeach
endif
