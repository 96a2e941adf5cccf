core_sources += files(
  'route.c',
  'route_distances.c',
  'route_nodes.c',
  'route_resolution.c',
  'route_setup.c',
  'route_sim.c',
)
