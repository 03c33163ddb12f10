core_sources += files('window.c', 'workers.c')
