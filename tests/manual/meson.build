if level_dep.found()
  suites += {'manual': {
    'sources': files('recipes.c'),
    'c_args': ideas_maps_arg,
    'dependencies': level_dep,
  }}
endif
