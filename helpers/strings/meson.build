helper_sources += files(
  'chain.c',
  'csv.c',
  'exchange.c',
  'export.c',
  'fonts.c',
  'format.c',
  'import.c',
  'parser.c',
  'pieces.c',
  'po.c',
  'pseudo.c',
  'table.c',
)
