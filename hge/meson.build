core_sources = []
subdir('audio')
subdir('base')
subdir('gfx')
subdir('input')
subdir('resource')
subdir('system')
