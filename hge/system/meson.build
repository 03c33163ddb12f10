core_sources += files(
  'clipboard.c',
  'desktop.c',
  'environment.c',
  'language.c',
  'loop.c',
  'random.c',
  'script.c',
  'script_format.c',
  'system.c',
  'timer.c',
  'window.c',
)
