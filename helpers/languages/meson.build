helper_sources += files(
  'cldr.c',
  'cldr_names.c',
  'cldr_plurals.c',
  'cldr_tables.c',
  'matching.c',
  'names.c',
  'own_names.c',
  'numbers.c',
  'plural.c',
)
