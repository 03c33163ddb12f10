core_sources += files(
  'keys.c',
  'sdl_events.c',
  'state.c',
)
