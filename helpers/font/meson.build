helper_sources += files(
  'bitmap_font.c',
  'bmfont.c',
  'bmfont_text.c',
  'built_in_font.c',
  'canvas.c',
  'compose.c',
  'font.c',
  'font_file.c',
  'font_job.c',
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
)
if is_web
  helper_sources += files('thai_words_browser.c')
else
  helper_sources += files(thai.found() ? 'thai_words.c' : 'thai_words_absent.c')
endif
stand_ins += {
  'fribidi': files('truetype/bidi_plain.c'),
  'truetype': files('faces_absent.c', 'line_breaks_plain.c'),
}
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
    'truetype/installed_@0@.c'.format({'windows': 'windows', 'emscripten': 'shipped'}.get(system, 'fontconfig')),
  )
else
  helper_sources += files('faces_absent.c')
endif
