suites += {'control': {'sources': files(
  'feels.c',
  'jumping.c',
  'manual.c',
  'moves.c',
  'properties.c',
  'rig.c',
  'state.c',
  'terrain.c',
  'tutorials.c',
  'walking.c',
)}}

if level_dep.found()
  executable('plot-arcs', 'plot_arcs.c', dependencies: [platcore_dep, level_dep])
endif
