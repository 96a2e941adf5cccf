core_sources += files(
  'assists.c',
  'control.c',
  'feel.c',
  'moves.c',
  'presets.c',
  'terrain_moves.c',
)
