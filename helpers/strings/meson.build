helper_sources += files(
  'chain.c',
  'exchange.c',
  'exchange/drafts.c',
  'exchange/export.c',
  'exchange/import.c',
  'exchange/notes.c',
  'exchange/offers.c',
  'exchange/originals.c',
  'exchange/po_export.c',
  'exchange/po_offers.c',
  'exchange/sheet_export.c',
  'exchange/sheet_offers.c',
  'exchange/stamp.c',
  'fonts.c',
  'format.c',
  'formats.c',
  'gettext/catalogue.c',
  'gettext/plural_forms.c',
  'gettext/po.c',
  'parser.c',
  'pieces.c',
  'pseudo.c',
  'sheets/cell_text.c',
  'sheets/csv.c',
  'sheets/grid.c',
  'sheets/headings.c',
  'sheets/layout.c',
  'sheets/sheet.c',
  'table.c',
)

stand_ins += {'xlsx': files('sheets/xlsx_absent.c')}
xlsx_libraries = []
has_xlsx = true
# Before 2.4, expat lets entities grow without limit.
foreach name, oldest : {'expat': '2.4', 'libzip': '1.7'}
  xlsx_libraries += dependency(name, version: '>= ' + oldest, required: get_option('xlsx'), include_type: 'system')
  has_xlsx = has_xlsx and xlsx_libraries[-1].found()
endforeach
if has_xlsx
  helper_sources += files('sheets/xlsx_package.c', 'sheets/xlsx_read.c', 'sheets/xlsx_write.c')
  helper_dependencies += xlsx_libraries
else
  helper_sources += stand_ins['xlsx']
endif
