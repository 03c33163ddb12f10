helper_sources += files('document.c', 'reading.c')

map_libraries = []
has_maps = true
# Before 2.4, expat lets entities grow without limit.
foreach name, oldest : {'expat': '2.4', 'libcjson': '1.7', 'zlib': '1.2', 'libzstd': '1.0'}
  map_libraries += dependency(name, version: '>= ' + oldest, required: get_option('maps'), include_type: 'system')
  has_maps = has_maps and map_libraries[-1].found()
endforeach
if has_maps
  helper_sources += files('json.c', 'unpack.c', 'xml.c')
  helper_dependencies += map_libraries
else
  helper_sources += files('formats_absent.c')
endif
