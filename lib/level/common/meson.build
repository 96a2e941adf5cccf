level_sources += files(
  'catalog.c',
  'error.c',
  'find.c',
  'formats.c',
  'lines.c',
  'loader.c',
  'names.c',
  'number.c',
  'output.c',
  'save.c',
  'sprites.c',
  'tokens.c',
)
