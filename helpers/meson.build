helper_sources = files(
  'animation.c',
  'camera.c',
  'check/files.c',
  'check/folder.c',
  'check/script.c',
  'check/table.c',
  'color.c',
  'distortion_mesh.c',
  'easing.c',
  'font/built_in_font.c',
  'font/font.c',
  'font/font_file.c',
  'font/layout.c',
  'font/load.c',
  'font/strokes.c',
  'font/text.c',
  'font/text_layout.c',
  'gui/button.c',
  'gui/edit.c',
  'gui/gamepad.c',
  'gui/gui.c',
  'gui/listbox.c',
  'gui/slider.c',
  'gui/text.c',
  'gui/update.c',
  'overlay.c',
  'panel.c',
  'particles/manager.c',
  'particles/preset.c',
  'particles/swarm.c',
  'particles/system.c',
  'rect.c',
  'script/keys.c',
  'script/manager.c',
  'script/parser.c',
  'script/reload.c',
  'script/resources.c',
  'script/script.c',
  'script/tokens.c',
  'shapes/curves.c',
  'shapes/fill.c',
  'shapes/stroke.c',
  'sprite.c',
  'strings/csv.c',
  'strings/exchange.c',
  'strings/export.c',
  'strings/import.c',
  'strings/languages.c',
  'strings/parser.c',
  'strings/plural.c',
  'strings/po.c',
  'strings/table.c',
  'vector.c',
)
if has_truetype
  helper_sources += files('font/truetype/atlas.c', 'font/truetype/faces.c', 'font/truetype/shape.c')
  helper_sources += files(
    is_windows ? 'font/truetype/installed_windows.c' : 'font/truetype/installed_fontconfig.c',
    unibreak.found() ? 'font/truetype/line_breaks_unibreak.c' : 'font/truetype/line_breaks_plain.c',
  )
else
  helper_sources += files('font/face_absent.c')
endif

helper_dependencies = []
subdir('maps')
subdir('scene')
