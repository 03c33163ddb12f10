helper_sources += files(
  'bodies.c',
  'characters.c',
  'collider.c',
  'contacts.c',
  'debug.c',
  'hull.c',
  'index.c',
  'objects.c',
  'queries.c',
  'world.c',
)

# Chipmunk has no pkg-config file of its own.
chipmunk = cc.find_library('chipmunk', has_headers: 'chipmunk/chipmunk.h', required: get_option('physics'))
stand_ins += {'physics': files('rigid_absent.c')}
helper_sources += chipmunk.found() ? files('joints.c', 'rigid.c', 'rigid_map.c') : stand_ins['physics']
helper_dependencies += chipmunk
