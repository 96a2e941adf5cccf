if not level_dep.found()
  subdir_done()
endif

# Its output is never used: it makes the suite wait for platmap.
platmap_built = custom_target(output: 'platmap-version.h', capture: true,
  command: [platmap, '--version'])

suites += {'platmap': {
  'sources': [scratch_source, platmap_built,
              files('commands.c', 'run.c', 'solving.c', 'trace.c')],
  'dependencies': level_dep,
  'c_args': ['-D_XOPEN_SOURCE=700', '-DPLATMAP="@0@"'.format(platmap.full_path())],
}}
