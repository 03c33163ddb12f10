core_sources += files(
  'ini.c',
  'ini_format.c',
  'listing.c',
  'paths.c',
  'resource.c',
  'save.c',
  'save_format.c',
  'watch.c',
)
core_sources += files(zip.found() ? 'packs.c' : 'packs_absent.c')
