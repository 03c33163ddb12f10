# resources/source/quest/make.sh runs these. They have a folder apart, as they are not examples.
makers = '../../resources/source/quest'
maker_sources = []
foreach name : ['canvas', 'fonts', 'levels', 'main', 'sounds', 'sprites', 'tiles']
  maker_sources += files(makers / name + '.c')
endforeach
executable('make_quest', maker_sources, c_args: strict_args, dependencies: hge)
executable('autoplay', makers / 'autoplay.c', quest_rules, c_args: strict_args, dependencies: hge)
