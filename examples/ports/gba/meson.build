# The first inputs of a ROM.
gba_start = [files('gba.ld'), arm_compile['arm7'].process('start.s')]

gba_elf = custom_target(
  input: [gba_start,
          arm_compile_game['arm7'].process('gba.c', arm_main_sources, scenery_sources,
                                           playground_sources[0],
                                           extra_args: '-DGAME=playground_game'),
          arm_levels, arm_core['arm7']],
  output: 'playground.elf',
  command: arm_link['arm7'],
  depend_files: arm_sections,
)
gba_rom = custom_target(
  input: gba_elf,
  output: 'playground.gba',
  command: arm_flatten,
  build_by_default: true,
)
