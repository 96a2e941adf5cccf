# Other folders convert their levels with this; docs/platmap.md shows the rule.
platmap = disabler()
if level_dep.found()
  platmap = executable('platmap', 'arguments.c', 'platmap.c',
    c_args: strict_args + ['-DPLATMAP_VERSION="@0@"'.format(meson.project_version())],
    dependencies: level_dep,
    build_by_default: not meson.is_subproject(),
    install: not meson.is_subproject(),
  )
  meson.override_find_program('platmap', platmap)
endif
