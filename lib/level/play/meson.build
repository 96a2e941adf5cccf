level_sources += files(
  'keys.c',
  'play.c',
  'solve.c',
)
