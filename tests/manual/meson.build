if level_dep.found()
  suites += {'manual': {
    'sources': files('recipes.c'),
    'c_args': '-DIDEAS_MAPS="@0@"'.format(meson.project_source_root() / 'examples/ideas/maps'),
    'dependencies': level_dep,
  }}
endif
