core_sources += files(
  'backups.c',
  'carried_format.c',
  'carry.c',
  'data_job.c',
  'folders.c',
  'ini.c',
  'ini_format.c',
  'jobs.c',
  'listing.c',
  'loader.c',
  'paths.c',
  'player_folder.c',
  'program_list.c',
  'programs.c',
  'resource.c',
  'save.c',
  'save_format.c',
  'spelling.c',
  'unpack.c',
  'watch.c',
)
stand_ins += {'packs': files('packs_absent.c')}
core_sources += zip.found() ? files('packs.c') : stand_ins['packs']
