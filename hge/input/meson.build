core_sources += files(
  'bindings.c',
  'bindings_file.c',
  'keys.c',
  'pads.c',
  'queries.c',
  'sdl_events.c',
  'sdl_pads.c',
  'state.c',
)
