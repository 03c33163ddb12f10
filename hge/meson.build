core_sources = []
core_parts = [] # static libraries, for sources with compiler flags of their own
subdir('audio')
subdir('base')
subdir('image')
subdir('gfx')
subdir('platform')
subdir('input')
subdir('resource')
subdir('system')
