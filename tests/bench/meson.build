platbench = executable('platbench',
  'features/bodies.c',
  'features/features.c',
  'features/levels.c',
  'features/maps.c',
  'features/trial.c',
  'features/views.c',
  'features/worlds.c',
  'main.c',
  'pairs.c',
  'steps.c',
  'timing.c',
  'walkers.c',
  '../support/random.c',
  include_directories: support_include,
  dependencies: [platcore_dep, level_dep, cc.find_library('m', required: false)],
)

if want_consoles
  subdir('small')
endif
