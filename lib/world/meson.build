world_sources = files('crates.c', 'grid.c', 'grid_pairs.c', 'grid_search.c', 'lift.c', 'motion.c',
  'near.c', 'neighbours.c', 'object_step.c', 'overlaps.c', 'pairs.c', 'path.c', 'riders.c',
  'search.c', 'shove.c', 'solids.c', 'squeeze.c', 'stack.c', 'world.c', 'world_step.c')
core_sources += world_sources
