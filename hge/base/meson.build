core_sources += files(
  'buffer.c',
  'encoding.c',
  'environment.c',
  'error.c',
  'file.c',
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
  'witness.c',
)
if is_windows
  core_sources += files('code_pages_windows.c', 'os_windows.c')
else
  core_sources += files('code_pages_iconv.c', 'os_posix.c')
endif
