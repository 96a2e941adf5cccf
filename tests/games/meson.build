if games_dep.found()
  suites += {'games': {
    'sources': files('console.c', 'dsi.c', 'playground.c', 'tour.c', 'video.c'),
    'dependencies': [games_dep, level_dep],
    'c_args': '-DPLAYGROUND_WORLD="@0@"'.format(
      meson.project_source_root() / 'examples/games/playground/levels/playground.world'),
  }}
endif
