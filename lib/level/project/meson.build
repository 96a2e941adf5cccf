level_sources += files(
  'entities.c',
  'layers.c',
  'links.c',
  'project.c',
  'shared_types.c',
  'tiles.c',
  'words.c',
)
