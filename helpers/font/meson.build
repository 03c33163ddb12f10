helper_sources += files(
  'built_in_font.c',
  'font.c',
  'font_file.c',
  'layout.c',
  'load.c',
  'strokes.c',
  'text.c',
  'text_layout.c',
)
if has_truetype
  helper_sources += files('truetype/atlas.c', 'truetype/faces.c', 'truetype/shape.c')
  helper_sources += files(
    is_windows ? 'truetype/installed_windows.c' : 'truetype/installed_fontconfig.c',
    unibreak.found() ? 'truetype/line_breaks_unibreak.c' : 'truetype/line_breaks_plain.c',
  )
else
  helper_sources += files('face_absent.c')
endif
