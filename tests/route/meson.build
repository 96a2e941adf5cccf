suites += {'route': {'sources': files(
  '../control/rig.c',
  'calls.c',
  'games.c',
  'levels.c',
  'manual.c',
  'presses.c',
  'proofs.c',
  'trial.c',
)}}
