helper_sources += files(
  'bitmap_font.c',
  'bmfont.c',
  'bmfont_text.c',
  'built_in_font.c',
  'canvas.c',
  'compose.c',
  'font.c',
  'font_file.c',
  'glyph_cache.c',
  'ink.c',
  'layout_cache.c',
  'line_breaks.c',
  'load.c',
  'one_call.c',
  'painter.c',
  'simple_lines.c',
  'strokes.c',
  'strokes_ink.c',
  'style.c',
  'text.c',
  'text_draw.c',
  'text_layout.c',
  unibreak.found() ? 'line_breaks_unibreak.c' : 'line_breaks_plain.c',
  thai.found() ? 'thai_words.c' : 'thai_words_absent.c',
)
helper_dependencies += thai
if has_truetype
  helper_sources += files(
    'truetype/bidi.c',
    'truetype/bitmaps.c',
    'truetype/composite.c',
    'truetype/face.c',
    'truetype/faces.c',
    'truetype/font_data.c',
    'truetype/gradient.c',
    'truetype/han_tradition.c',
    'truetype/layers.c',
    'truetype/outline.c',
    'truetype/paint_graph.c',
    'truetype/pixel_grid.c',
    'truetype/shape.c',
    is_windows ? 'truetype/installed_windows.c' : 'truetype/installed_fontconfig.c',
  )
else
  helper_sources += files('faces_absent.c')
endif
