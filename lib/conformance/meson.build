conformance_sources = files(
  'body_scenes.c',
  'camera_scenes.c',
  'combined_scenes.c',
  'conformance.c',
  'control_scenes.c',
  'crowd_scenes.c',
  'fight_scenes.c',
  'force_scenes.c',
  'maps.c',
  'move_scenes.c',
  'pair_scenes.c',
  'platform_scenes.c',
  'random_maps.c',
  'rig.c',
  'rle_scenes.c',
  'route_scenes.c',
  'scroll_scenes.c',
  'state_scenes.c',
  'tilemap_scenes.c',
)

platcore_conformance = static_library('platcore-conformance', conformance_sources,
  include_directories: [public_include, private_include],
  build_by_default: not meson.is_subproject(),
  kwargs: library_settings,
)
conformance_dep = declare_dependency(link_with: platcore_conformance, dependencies: platcore_dep)
meson.override_dependency('platcore-conformance', conformance_dep)

if not meson.is_subproject()
  pkgconfig.generate(platcore_conformance,
    description: 'Checks that a port of platcore computes the same bits as every other',
    requires: platcore,
  )
endif
