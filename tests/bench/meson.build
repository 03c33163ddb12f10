executable(
  'bench',
  files('draw_hge.c', 'draw_sdl.c', 'main.c', 'sound.c', 'sprites.c', 'strings.c'),
  dependencies: [hge, sdl],
)
