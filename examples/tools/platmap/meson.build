# Other folders convert their levels with this; docs/platmap.md shows the rule.
platmap = disabler()
if level_dep.found()
  on_windows = host_machine.system() == 'windows'
  platmap = executable('platmap', 'arguments.c', 'batch.c', 'platmap.c', 'verdict.c',
    on_windows ? 'windows.c' : [],
    link_args: on_windows ? '-municode' : [],
    c_args: strict_args + ['-D_POSIX_C_SOURCE=200809L',
                           '-DPLATMAP_VERSION="@0@"'.format(meson.project_version())],
    dependencies: [level_dep, dependency('threads')],
    build_by_default: not meson.is_subproject(),
    install: not meson.is_subproject(),
  )
  meson.override_find_program('platmap', platmap)
endif
