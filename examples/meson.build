hello = executable('hello', 'hello.c', dependencies: platcore_dep)

sdl2_dep = dependency('sdl2', required: get_option('games'))

# Each folder uses those before it.
subdir('tools/platmap')
subdir('games')
subdir('ports/desktop')
subdir('tools/platplay')
subdir('ideas')
subdir('games/caves')
subdir('games/hill')
if get_option('web').enabled()
  subdir('ports/web')
endif
if want_consoles
  foreach port : ['ti83p', 'arm', 'nds', 'gba', 'gb', 'md']
    subdir('ports' / port)
  endforeach
endif
