suites += {'moves': {'sources': [rope_swing_source, files(
  '../rig.c',
  'athlete.c',
  'crouch.c',
  'dash.c',
  'falls.c',
  'manual.c',
  'properties.c',
  'rope.c',
  'walls.c',
)]}}
