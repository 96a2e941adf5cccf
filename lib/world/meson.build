world_sources = files('grid.c', 'grid_pairs.c', 'grid_search.c', 'moves.c', 'near.c',
  'object_step.c', 'overlaps.c', 'pairs.c', 'path.c', 'search.c', 'shove.c', 'solids.c', 'stack.c',
  'world.c', 'world_step.c')
core_sources += world_sources
