state_game = files('game.c')

suites += {'state': {
  'sources': state_game + files('mutants.c', 'test_fields.c', 'test_format.c', 'test_guide.c',
                                'test_refusals.c', 'test_resume.c'),
  'c_args': '-DSTATE_TESTS="@0@"'.format(meson.current_source_dir()),
  'dependencies': declare_dependency(include_directories: private_include),
}}

# The second program has the narrow coordinates and tile ids of an 8-bit target.
if get_option('config').length() == 0
  test('state-processes', find_program('processes.sh'),
    args: [
      executable('state-process', 'process.c', state_game, dependencies: platcore_dep),
      executable('state-process-narrow', 'process.c', state_game, core_sources,
        c_args: ['-DPLAT_COORD_BITS=16', '-DPLAT_TILE_BITS=8'],
        include_directories: [public_include, private_include],
      ),
    ],
    env: test_env,
    suite: 'unit',
  )
endif
