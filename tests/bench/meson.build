platbench = executable('platbench',
  'features/bodies.c',
  'features/features.c',
  'features/levels.c',
  'features/maps.c',
  'features/trial.c',
  'features/views.c',
  'features/worlds.c',
  'frame/frame.c',
  'frame/game.c',
  'frame/mixes.c',
  'main.c',
  'pairs.c',
  'steps.c',
  'timing.c',
  'walkers.c',
  '../support/random.c',
  include_directories: support_include,
  dependencies: [platcore_dep, level_dep, cc.find_library('m', required: false)],
)

foreach mix, sizes : {'rooms': ['1', '30', '300'], 'tower': ['1', '30', '300'],
                      'swarm': ['1', '30', '300'], 'heap': ['100', '1000', '10000']}
  test('frame-' + mix, platbench, args: ['frame', mix, mix == 'heap' ? '50' : '2'],
    env: test_env, suite: 'unit', timeout: 120)
  foreach size : sizes
    benchmark('frame-@0@-@1@'.format(mix, size), platbench, args: ['frame', mix, size],
      suite: 'frame', timeout: 120)
  endforeach
endforeach

if want_consoles
  subdir('small')
endif
