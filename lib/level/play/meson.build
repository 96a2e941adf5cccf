level_sources += files(
  'keys.c',
  'play.c',
  'searching.c',
  'solution_picture.c',
  'solve.c',
  'traps.c',
)
