if not games_dep.found()
  subdir_done()
endif

platplay_tests = files('display.c', 'editor.c', 'folder.c', 'ghost.c', 'session.c')
if desktop_dep.found()
  platplay_tests += [files('meanings.c', 'window.c'), screen_sources]
  test('platplay-command', find_program('command.sh'), args: platplay, env: test_env, suite: 'unit')
endif
suites += {'platplay': {
  'sources': platplay_tests,
  'dependencies': [platplay_parts_dep, desktop_dep],
}}

executable('diagrams', 'diagrams.c', dependencies: canvas_dep)
