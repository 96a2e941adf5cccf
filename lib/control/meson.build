core_sources += files(
  'assists.c',
  'control.c',
  'feel.c',
  'feel_fields.c',
  'jumping.c',
  'move_calls.c',
  'move_table.c',
  'outlook.c',
  'presets.c',
  'standard_moves.c',
  'walking.c',
)
subdir('moves')
