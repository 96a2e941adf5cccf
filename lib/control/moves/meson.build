core_sources += files(
  'dash.c',
  'knock.c',
  'ladder.c',
  'swim.c',
  'wall_jump.c',
  'wall_slide.c',
)
