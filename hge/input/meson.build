core_sources += files(
  'actions.c',
  'bindings_file.c',
  'input.c',
  'keys.c',
  'pads.c',
  'sdl_events.c',
  'sdl_pads.c',
  'state.c',
  'text_entry.c',
  'touch.c',
  'x11_keys.c',
  'x11_sdl3.c',
)
