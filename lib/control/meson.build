control_sources = files(
  'assists.c',
  'classics.c',
  'control.c',
  'feel.c',
  'feel_fields.c',
  'feel_scale.c',
  'jump_button.c',
  'jumping.c',
  'move_calls.c',
  'move_table.c',
  'outlook.c',
  'preset_names.c',
  'presets.c',
  'slopes.c',
  'standard_moves.c',
  'walking.c',
)
core_sources += control_sources

subdir('moves')
