# platplay watches files by POSIX calls.
if not games_dep.found() or host_machine.system() == 'windows'
  subdir_done()
endif

posix_args = ['-D_POSIX_C_SOURCE=200809L']

# What needs no window. The web port compiles the first list too.
session_sources = files('carry.c', 'display.c', 'editor.c', 'save.c', 'session.c', 'show_fb96.c',
  'show_wrapbg.c')
platplay_parts_dep = declare_dependency(
  link_with: static_library('platplay-parts',
    session_sources, 'ghost.c', 'meaning_map.c', 'meanings.c', 'overlay.c',
    build_by_default: false,
    c_args: strict_args + posix_args,
    dependencies: canvas_dep,
  ),
  compile_args: posix_args,
  include_directories: '.',
  dependencies: canvas_dep,
)

if desktop_dep.found()
  screen_sources = files('edit_screen.c', 'meaning_screen.c')
  platplay = executable('platplay', screen_sources, 'main.c', 'play_games.c', 'play_level.c',
    c_args: strict_args,
    dependencies: [platplay_parts_dep, desktop_dep, games_dep, calc_games_dep],
    install: true,
  )
endif
