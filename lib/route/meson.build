route_sources = files(
  'route.c',
  'route_copies.c',
  'route_distances.c',
  'route_game.c',
  'route_hero.c',
  'route_nodes.c',
  'route_presses.c',
  'route_resolution.c',
  'route_setup.c',
  'route_solids.c',
)
core_sources += route_sources
