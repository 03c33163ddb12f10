core_sources += files(
  'buffer.c',
  'callbacks.c',
  'color_profile.c',
  'draft.c',
  'encoding.c',
  'environment.c',
  'error.c',
  'file.c',
  'fold_case.c',
  'handles.c',
  'language_tag.c',
  'log.c',
  'map.c',
  'memory.c',
  'number.c',
  'scanner.c',
  'signatures.c',
  'suggest.c',
  'text.c',
  'utf8.c',
  'wildcard.c',
  'witness.c',
)
if is_windows
  core_sources += files('code_pages_windows.c', 'os_windows.c')
else
  core_sources += files('code_pages_iconv.c', 'os_posix.c')
endif
