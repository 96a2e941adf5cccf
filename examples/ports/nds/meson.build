nds_pack = executable('nds-pack', 'pack.c', c_args: strict_args, native: true)

nds_arm7 = custom_target(
  input: custom_target(
    input: ['arm7.ld', arm_compile['arm7'].process('arm7_start.s', 'arm7.c', arm_run_main)],
    output: 'arm7.elf',
    command: arm_link['arm7'],
    depend_files: arm_sections,
  ),
  output: 'arm7.bin',
  command: arm_flatten,
)

# For each game: the ROM, and the ELF file that has its symbols.
nds_roms = {}
foreach name, sources : {'dsi': [dsi_sources[0], scenery_sources], 'caves': caves_sources}
  elf = custom_target(
    input: ['arm9.ld', arm_compile['arm9'].process('arm9_start.s'),
            arm_compile_game['arm9'].process('arm9.c', arm_main_sources, sources,
                                             extra_args: '-DGAME=' + name + '_game'),
            arm_levels, arm_core['arm9']],
    output: name + '.elf',
    command: arm_link['arm9'],
    depend_files: arm_sections,
  )
  rom = custom_target(
    input: [custom_target(input: elf, output: name + '.bin', command: arm_flatten), nds_arm7],
    output: name + '.nds',
    command: [nds_pack, name.to_upper(), '@INPUT@', '@OUTPUT@'],
    build_by_default: true,
  )
  nds_roms += {name: [rom, elf]}
endforeach
