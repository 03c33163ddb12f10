helper_sources += files('buttons.c', 'icons.c', 'marks.c', 'spans.c', 'tables.c', 'tags.c')
