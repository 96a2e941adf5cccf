# One level in each form of C, loaded on the Z80.
level_forms = []
foreach name, codec : {'as_cells': 'none', 'as_nibble': 'nibble', 'as_rows': 'rows'}
  level_forms += custom_target(input: 'quarry.txt', output: name + '.c',
    command: [platmap, 'convert', '@INPUT@', '--to', 'c', '--name', name, '--codec', codec,
              '-o', '@OUTPUT@'])
endforeach

pond = custom_target(input: 'pond.world', output: 'pond.c', depend_files: 'pond.tmx',
  command: [platmap, 'convert', '@INPUT@', '--all', '--to', 'c', '-o', '@OUTPUT@'])

# Each program includes its levels' C.
foreach run : [
  {'test': 'z80-levels', 'name': 'unpack_levels', 'levels': level_forms, 'config': 'tiny'},
  {'test': 'z80-stage', 'name': 'play_stage', 'levels': pond, 'config': 'full'},
]
  name = run['name']
  object = custom_target(
    input: [name + '.c', run['levels']],
    output: name + '.rel',
    depfile: name + '.d',
    command: [sdcc, z80_args, z80_configs[run['config']], '-Wp-MD,@DEPFILE@,-MT,@OUTPUT@',
              '-c', '@INPUT0@', '-o', '@OUTPUT@'],
  )
  program = custom_target(
    input: [z80_bare_start, object, z80_core[run['config']]],
    output: [name + '.bin', name + '.noi'],
    command: z80_bare_link,
  )
  test(run['test'], z80_run, args: program[0], suite: 'consoles')
endforeach
