unicorn_dep = dependency('unicorn')
arm_machine = static_library('machine', 'image.c', 'machine.c', dependencies: unicorn_dep)
arm_run = executable('arm-run', 'run.c', link_with: arm_machine, dependencies: unicorn_dep)

# The first inputs of an image for arm_run, by CPU. Its objects and arm_core follow.
arm_bare = {}
foreach cpu, compile : arm_compile
  arm_bare += {cpu: [files('bare.ld'), compile.process('putchar.s')]}
endforeach

desmume_core = run_command(cc.cmd_array(), '-print-file-name=libretro/desmume_libretro.so',
  check: true).stdout().strip()
emulators = {
  'nds': declare_dependency(sources: 'desmume.c', link_args: desmume_core),
  'gba': declare_dependency(sources: 'mgba.c', dependencies: cc.find_library('mgba')),
}

# `slow` is how many steps may take longer than a frame: those that load a level.
foreach game, run : {
  'dsi': {'on': 'nds', 'rom': nds_roms['dsi'], 'pc': games_dep, 'slow': '0',
          'keys': files('../../games/dsi.keys'), 'picture': ['130', 'nds-dsi.png']},
  'caves': {'on': 'nds', 'rom': nds_roms['caves'], 'pc': caves_dep, 'slow': '2',
            'keys': files('caves.keys'), 'picture': ['1500', 'nds.png']},
  'playground': {'on': 'gba', 'rom': [gba_rom, gba_elf], 'pc': games_dep, 'slow': '0',
                 'keys': files('../../games/playground.keys'), 'picture': ['100', 'gba.png']},
}
  replay = executable('replay-' + game, 'replay.c', 'image.c',
    c_args: ['-DGAME=' + game + '_game', '-DHAS_ROUTE=@0@'.format((game == 'caves').to_int())],
    include_directories: include_directories('../../../examples'),
    dependencies: [emulators[run['on']], run['pc'], level_dep],
  )
  run_target('picture-' + game,
    command: [replay, run['rom'], run['keys'], '--screenshot', run['picture'][0],
              meson.project_source_root() / 'docs/images' / run['picture'][1]],
  )
  foreach suffix, option : {'': [], '-pace': ['--pace', run['slow']]}
    test(run['on'] + '-' + game + suffix, replay,
      args: [run['rom'], run['keys'], option],
      suite: 'consoles',
      timeout: 600,
    )
  endforeach
endforeach

benchmark('thumb-bytes', find_program('sizes.sh'),
  args: [meson.project_source_root() / 'lib', arm_core['arm7']],
  suite: 'consoles',
)
costs_program = custom_target(
  input: [arm_bare['arm7'], arm_compile['arm7'].process('costs.c', conformance_sources),
          arm_core['arm7']],
  output: 'costs.elf',
  command: arm_link['arm7'],
)
benchmark('thumb-instructions', arm_run,
  args: ['arm7', costs_program, 'plat_map_cast_ray', 'plat_body_hash', 'control_frame',
         'plat_camera_follow', 'plat_camera_to_screen', 'wrapbg_frame', 'plat_wrapbg_update',
         'fb96_ring_frame', 'plat_fb96_ring_xor', 'plat_world_step', 'plat_world_pairs',
         'plat_crowd_step', 'plat_route_search', 'plat_rle_unpack_nibble', 'plat_rle_unpack_rows'],
  suite: 'consoles',
  timeout: 300,
)
