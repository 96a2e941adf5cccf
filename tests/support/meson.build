support_include = include_directories('..')
support_sources = files('hits.c', 'model.c', 'random.c', 'scene.c', 'terrain.c')
support_dep = declare_dependency(
  link_with: static_library('support', support_sources,
    include_directories: support_include,
    dependencies: [platcore_dep, criterion_dep],
  ),
  include_directories: support_include,
  dependencies: platcore_dep,
)
