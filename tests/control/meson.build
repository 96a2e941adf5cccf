suites += {'control': {'sources': files(
  'classics.c',
  'feels.c',
  'forces.c',
  'game_models.c',
  'jumping.c',
  'manual.c',
  'meadow.c',
  'moves.c',
  'outside_changes.c',
  'own_moves.c',
  'properties.c',
  'rig.c',
  'scaling.c',
  'slopes.c',
  'state.c',
  'terrain.c',
  'tutorials.c',
  'walking.c',
), 'dependencies': cc.find_library('m')}}

if level_dep.found()
  executable('plot-arcs', 'plot_arcs.c', dependencies: [platcore_dep, level_dep])
endif

subdir('moves')
