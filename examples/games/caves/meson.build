caves_include = include_directories('.')

# Freestanding: the DS port compiles these too, with video_sources.
cave_sources = files('cave.c', 'pieces.c')
caves_sources = cave_sources + files(
  'art.c', 'backdrop.c', 'bombs.c', 'caves.c', 'creatures.c', 'effects.c', 'guide.c', 'play.c',
  'rock.c', 'scene.c', 'signs.c',
)

caves_dep = declare_dependency(
  link_with: static_library('caves-game', caves_sources,
    build_by_default: false,
    c_args: strict_args,
    dependencies: video_dep,
  ),
  include_directories: caves_include,
  dependencies: video_dep,
)

if desktop_dep.found()
  caves = executable('caves', 'main.c', c_args: strict_args, dependencies: [caves_dep, desktop_dep])
endif
