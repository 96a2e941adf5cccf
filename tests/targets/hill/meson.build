# Fox Hill's ROMs, each beside the PC's build of the game.
gb_layout = custom_target(
  input: 'layout.c',
  output: 'gb-layout.bin',
  depfile: 'gb-layout.d',
  command: [find_program('layout.sh'), '@OUTPUT@', sdcc, gb_args,
            '-Wp-MD,@DEPFILE@,-MT,@OUTPUT@', '@INPUT@'],
)
md_layout = custom_target(
  input: md_compile.process('layout.c'),
  output: 'md-layout.bin',
  command: [m68000_objcopy, '-O', 'binary', '@INPUT@', '@OUTPUT@'],
)
mame_args = ['-DMAME="@0@"'.format(find_program('mame', dirs: '/usr/games').full_path()),
             '-DSCRIPT="@0@"'.format(meson.current_source_dir() / 'mega_drive.lua')]

# `budget` is the mean percent of a frame, and the frames that may be dropped.
foreach machine, run : {
  'gb': {'source': 'game_boy.c', 'args': '-DHILL_GAME_BOY', 'library': cc.find_library('mgba'),
         'roms': gb_roms, 'layout': gb_layout, 'budget': ['1000', '100000']},
  'md': {'source': 'mega_drive.c', 'args': mame_args, 'library': [],
         'roms': md_roms, 'layout': md_layout, 'budget': ['1000', '100000']},
}
  foreach level : hill_levels
    name = machine + '-' + level
    replay = executable('replay-' + name, 'replay.c', 'layout.c', run['source'],
      c_args: run['args'],
      include_directories: include_directories('../../../examples'),
      dependencies: [hill_pc_deps[level], run['library'], video_dep, level_dep, profile_dep],
    )
    rom = run['roms'][level]
    inputs = [rom[0], rom[1], run['layout'], files(name + '.keys')]
    test(name, replay, args: [inputs, run['budget']], suite: ['consoles', 'hill'], timeout: 600)
    run_target('figures-' + name, command: [replay, inputs, run['budget']])
    if level == 'downs'
      run_target('picture-' + machine,
        command: [replay, inputs, '--screenshot', '66',
                  meson.project_source_root() / 'docs/images' / machine + '.png'],
      )
    endif
  endforeach
endforeach

run_target('sizes-gb', command: [awk, '-f', files('sizes.awk'), gb_roms['downs'][2]])
