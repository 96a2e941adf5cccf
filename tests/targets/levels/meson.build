# One level in each form of C, loaded on the Z80.
level_forms = []
foreach name, codec : {'as_cells': 'none', 'as_nibble': 'nibble', 'as_rows': 'rows'}
  level_forms += custom_target(input: 'quarry.txt', output: name + '.c',
    command: [platmap, 'convert', '@INPUT@', '--to', 'c', '--name', name, '--codec', codec,
              '-o', '@OUTPUT@'])
endforeach

level_objects = custom_target(
  input: ['unpack_levels.c', level_forms],
  output: 'unpack_levels.rel',
  depfile: 'unpack_levels.d',
  command: [sdcc, z80_args, z80_configs['tiny'], '-Wp-MD,@DEPFILE@,-MT,@OUTPUT@', '-c', '@INPUT0@',
            '-o', '@OUTPUT@'],
)
unpack_levels = custom_target(
  input: [z80_bare_start, level_objects, z80_core['tiny']],
  output: ['unpack_levels.bin', 'unpack_levels.noi'],
  command: z80_bare_link,
)
test('z80-levels', z80_run, args: unpack_levels[0], suite: 'consoles')

pond = custom_target(input: 'pond.world', output: 'pond.c', depend_files: 'pond.tmx',
  command: [platmap, 'convert', '@INPUT@', '--all', '--to', 'c', '-o', '@OUTPUT@'])
stage_objects = custom_target(
  input: ['play_stage.c', pond],
  output: 'play_stage.rel',
  depfile: 'play_stage.d',
  command: [sdcc, z80_args, z80_configs['full'], '-Wp-MD,@DEPFILE@,-MT,@OUTPUT@', '-c', '@INPUT0@',
            '-o', '@OUTPUT@'],
)
play_stage = custom_target(
  input: [z80_bare_start, stage_objects, z80_core['full']],
  output: ['play_stage.bin', 'play_stage.noi'],
  command: z80_bare_link,
)
test('z80-stage', z80_run, args: play_stage[0], suite: 'consoles')
