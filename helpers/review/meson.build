helper_sources += files(
  'appearances.c',
  'edges.c',
  'findings.c',
  'joining.c',
  'judging.c',
  'labels.c',
  'matching.c',
  'observer.c',
  'pointer.c',
  'sources.c',
  'wording.c',
)
