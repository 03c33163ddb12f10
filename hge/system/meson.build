core_sources += files(
  'clipboard.c',
  'desktop.c',
  'initiate.c',
  'language.c',
  'loop.c',
  'random.c',
  'replay.c',
  'replay_format.c',
  'timer.c',
)
