calc_games_dep = dependency('', required: false)
if not level_dep.found() or not meson.can_run_host_binaries()
  subdir_done()
endif

# The lists of sources are freestanding: the calculator port compiles them too.
calc_art_sources = files('calc_art.c')
calc_hash_sources = files('calc_hash.c')
calc_sources = {'room': files('room.c'), 'ruins': files('ruins.c')}
calc_headers = []
foreach name : ['room', 'ruins']
  convert = [platmap, 'convert', '@INPUT@', '--codec', 'nibble', '-o', '@OUTPUT@', '--to']
  calc_headers += custom_target(
    input: name + '.txt', output: name + '_data.h', command: [convert, 'c'])
  calc_headers += custom_target(
    input: name + '.txt', output: name + '_level.h', command: [convert, 'h'])
endforeach

calc_games_dep = declare_dependency(
  link_with: static_library('calc-games',
    'calc_game.c', calc_art_sources, calc_hash_sources, calc_headers,
    calc_sources['room'], calc_sources['ruins'],
    build_by_default: false,
    c_args: strict_args,
    include_directories: include_directories('../..'),
    dependencies: platcore_dep,
  ),
  sources: calc_headers,
  include_directories: include_directories('.', '../..'),
  dependencies: platcore_dep,
)
