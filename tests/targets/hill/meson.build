# Fox Hill's ROMs, each beside the PC's build of the game.
gb_layout = custom_target(
  input: 'layout.c',
  output: 'gb-layout.bin',
  depfile: 'gb-layout.d',
  command: [find_program('layout.sh'), '@OUTPUT@', sdcc, gb_args,
            '-Wp-MD,@DEPFILE@,-MT,@OUTPUT@', '@INPUT@'],
)
md_layout = custom_target(
  input: md_compile.process('layout.c', extra_args: '-fno-lto'),
  output: 'md-layout.bin',
  command: [m68000_objcopy, '-O', 'binary', '@INPUT@', '@OUTPUT@'],
)
mame_args = ['-DMAME="@0@"'.format(find_program('mame', dirs: '/usr/games').full_path()),
             '-DSCRIPT="@0@"'.format(meson.current_source_dir() / 'mega_drive.lua')]

game_boy = {'source': 'game_boy.c', 'library': cc.find_library('mgba'), 'roms': gb_roms,
            'layout': gb_layout, 'keys': 'gb'}
machines = {
  'gb': game_boy + {'args': ['-DHILL_GAME_BOY', '-DSPEED=1']},
  'gbc': game_boy + {'args': ['-DHILL_GAME_BOY', '-DSPEED=2']},
  'md': {'source': 'mega_drive.c', 'library': [], 'roms': md_roms, 'layout': md_layout,
         'keys': 'md', 'args': mame_args},
}

# For each key script: the most that a mean frame may use, in percent, and the most dropped frames.
budgets = {
  'gb': {'downs': [133, 940], 'crags': [127, 720], 'crags-awake': [193, 1950]},
  'gbc': {'downs': [67, 115], 'crags': [63, 75], 'crags-awake': [97, 270]},
  'md': {'downs': [40, 0], 'crags': [40, 6], 'crags-awake': [52, 14]},
}

foreach machine, run : machines
  replays = {}
  foreach level : hill_levels
    replays += {level: executable('replay-' + machine + '-' + level,
      'replay.c', 'layout.c', run['source'],
      c_args: run['args'],
      include_directories: include_directories('../../../examples'),
      dependencies: [hill_pc_deps[level], run['library'], video_dep, level_dep, profile_dep],
    )}
  endforeach
  foreach script, budget : budgets[machine]
    name = machine + '-' + script
    level = script.split('-')[0]
    rom = run['roms'][level]
    inputs = [rom[0], rom[1], run['layout'], files(run['keys'] + '-' + script + '.keys')]
    limits = [budget[0].to_string(), budget[1].to_string()]
    test(name, replays[level], args: [inputs, limits], suite: ['consoles', 'hill'], timeout: 600)
    run_target('figures-' + name, command: [replays[level], inputs, limits])
    if name in ['gb-downs', 'md-downs']
      run_target('picture-' + machine,
        command: [replays[level], inputs, '--screenshot', '60',
                  meson.project_source_root() / 'docs/images' / machine + '.png'],
      )
    endif
  endforeach
endforeach

run_target('sizes-gb', command: [awk, '-f', files('sizes.awk'), gb_roms['downs'][2]])
