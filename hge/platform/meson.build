core_sources += files(
  'clock.c',
  'framebuffer.c',
  'run.c',
  'sound_device.c',
  'thread.c',
  'window.c',
  'workers.c',
)
