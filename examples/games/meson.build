games_include = include_directories('.')

# The lists of sources are freestanding: the console ports compile them too.
video_sources = files('video.c', 'font.c')
scenery_sources = files('art.c', 'backdrop.c', 'hero.c', 'terrain.c')

video_dep = declare_dependency(
  link_with: static_library('video', video_sources, scenery_sources, 'render.c',
    build_by_default: false,
    c_args: strict_args,
    dependencies: platcore_dep,
  ),
  include_directories: games_include,
  dependencies: platcore_dep,
)

subdir('calc')

playground_world = files('playground/levels/playground.world')
playground_parts = []
foreach part : ['playground.tiled-project', 'tiles.tsx', 'tiles.png', 'meadow.tmx', 'cave.tmx',
                'heights.tmx', 'loop.tmx']
  playground_parts += files('playground/levels' / part)
endforeach

# The games are written for the default settings of config.h.
games_dep = dependency('', required: false)
if not level_dep.found() or not meson.can_run_host_binaries() or config_args != []
  subdir_done()
endif

level_files = {'dsi': [], 'playground': []}
foreach kind : ['c', 'h']
  convert = [platmap, 'convert', '@INPUT@', '--to', kind, '-o', '@OUTPUT@']
  level_files += {
    'dsi': level_files['dsi'] + custom_target(
      input: 'levels/dsi.txt',
      output: 'dsi_level.' + kind,
      command: [convert, '--name', 'dsi_level'],
    ),
    'playground': level_files['playground'] + custom_target(
      input: playground_world,
      output: 'playground_levels.' + kind,
      depend_files: playground_parts,
      command: [convert, '--all', '--name', 'levels', '--graphics', '4bit'],
    ),
  }
endforeach

# Each game also needs video_sources and scenery_sources.
dsi_sources = [files('dsi.c'), level_files['dsi']]
playground_sources = [
  files(
    'playground/playground.c',
    'playground/rules.c',
    'playground/show.c',
    'playground/things.c',
    'playground/travel.c',
  ),
  level_files['playground'],
]

games_dep = declare_dependency(
  link_with: static_library('games', dsi_sources, playground_sources,
    build_by_default: false,
    c_args: strict_args,
    dependencies: video_dep,
  ),
  dependencies: video_dep,
)
