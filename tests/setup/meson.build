# The core again, with every switch off and with its asserts on.
suites += {'setup': {
  'sources': [files('refusals.c', 'slips.c', 'stale_zones.c'), core_sources],
  'c_args': ['-DPLAT_WITH_ALL=0', '-DPLAT_TILE_SIZE=8', '-DPLAT_WITH_ASSERTS=1', '-UNDEBUG'],
  'dependencies': declare_dependency(include_directories: private_include),
}}

# And with every switch on, since guards and a world take other ways into a step.
suites += {'asserts': {
  'sources': [files('stale_zones.c'), core_sources],
  'c_args': ['-DPLAT_WITH_ASSERTS=1', '-UNDEBUG'],
  'dependencies': declare_dependency(include_directories: private_include),
}}
