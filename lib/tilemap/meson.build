tilemap_sources = files('cast.c', 'edit.c', 'hit.c', 'map.c', 'query.c', 'runs.c',
  'scan.c', 'shapes.c')
core_sources += tilemap_sources
