if not level_dep.found()
  subdir_done()
endif

tiles_png = custom_target(input: 'tiles.txt', output: 'tiles.png',
  command: [platmap, 'convert', '@INPUT@', '--to', 'png', '-o', '@OUTPUT@'])
castle_tmx = import('fs').copyfile('castle.tmx')

generated_levels = []
foreach name, how : {
  'everything': ['version1/level.txt', ['--set', 'start=1 4']],
  'castle': [castle_tmx, ['--graphics', '4bit', '--codec', 'nibble']],
  'castle_mono': [castle_tmx, ['--graphics', '1bit', '--codec', 'none']],
}
  foreach form : ['c', 'h']
    generated_levels += custom_target(input: how[0], output: name + '.' + form, depends: tiles_png,
      command: [platmap, 'convert', '@INPUT@', '--to', form, '--name', name, how[1],
                '-o', '@OUTPUT@'])
  endforeach
endforeach

playground_levels = meson.project_source_root() / 'examples/games/playground/levels'
foreach name, how : {
  'realm': [],
  'realm_lean': ['--codec', 'none', '--omit', 'layers,tiles,details,bounds,properties,names'],
}
  foreach form : ['c', 'h']
    generated_levels += custom_target(
      input: [castle_tmx, playground_levels / 'playground.world', 'version1/level.txt'],
      output: name + '.' + form,
      depend_files: playground_parts,
      command: [platmap, 'convert', '@INPUT@', '--all', '--to', form, '--name', name, how,
                '-o', '@OUTPUT@'])
  endforeach
endforeach

scratch_source = files('scratch.c')
suites += {'level': {
  'sources': [scratch_source, generated_levels, files(
    'art.c', 'console_art.c', 'images.c', 'painted.c',
    'frozen.c', 'meanings.c', 'generated.c', 'pictures.c', 'playing.c', 'projects.c', 'reading.c',
    'saving.c', 'traps.c')],
  'dependencies': level_dep,
  'c_args': ['-D_XOPEN_SOURCE=700', '-DSOURCE="@0@"'.format(meson.current_source_dir()),
             '-DPLAYGROUND_WORLD="@0@"'.format(playground_levels / 'playground.world'),
             '-DBUILD="@0@"'.format(meson.current_build_dir())],
}}
