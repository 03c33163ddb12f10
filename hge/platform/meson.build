core_sources += files('cursor.c', 'plug_in.c', 'readings.c', 'run.c', 'thread.c', 'window.c', 'workers.c')
if is_web
  core_sources += files('web/clock.c', 'web/framebuffer.c', 'web/sound_device.c')
else
  core_sources += files('clock.c', 'framebuffer.c', 'sound_device.c')
endif
