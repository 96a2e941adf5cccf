if not level_dep.found()
  subdir_done()
endif

bundle_source = files('bundle.c')
suites += {'import': {
  'sources': bundle_source + files(
    'doubts.c', 'evidence.c',
    'classes.c', 'lifts.c', 'stages.c', 'worlds.c',
    'draw.c', 'fixture.c', 'input.c', 'ldtk.c', 'rule.c', 'shapes.c', 'tiled.c'),
  'dependencies': level_dep,
  'c_args': ['-D_POSIX_C_SOURCE=200809L',
             '-DSEEDS="@0@"'.format(meson.project_source_root() / 'tests/fuzz/seeds')],
}}

test('maps that Tiled saved',
  executable('test-real-maps', 'real_maps.c', dependencies: level_dep),
  args: meson.current_source_dir() / 'maps',
  env: test_env,
  suite: 'unit',
)

test('loading a level as the manual does',
  executable('load-example', 'example.c', dependencies: level_dep),
  args: files('shapes.tmx'),
  env: test_env,
  suite: 'unit',
)
