z80_machine_dep = declare_dependency(
  link_with: static_library('z80-machine', 'machine.c',
    c_args: strict_args,
    dependencies: profile_dep,
  ),
  include_directories: include_directories('.'),
  dependencies: [profile_dep, cc.find_library('z80ex', has_headers: 'z80ex/z80ex.h')],
)
z80_run = executable('z80-run', 'run.c', dependencies: z80_machine_dep)

# A bare program is a custom target like the next one. Data follows code, and the stack is on top.
z80_bare_start = [z80_assemble.process('bare.s'), z80_runtime]
z80_bare_link = [z80_link, '--code-loc', '0', '--data-loc', '0', '@INPUT@']

timing_program = custom_target(
  input: [z80_bare_start, z80_compile['full'].process('../profile/timing.c'),
          z80_assemble.process('count_to_ten.s')],
  output: ['timing.bin', 'timing.noi'],
  command: z80_bare_link,
)

sprites_program = custom_target(
  input: [z80_bare_start, z80_compile['tiny'].process('sprites.c'),
          z80_compile['tiny'].process(meson.project_source_root() / 'lib/backend/fb96.c',
            extra_args: ['-Dplat_fb96_sprite=portable_sprite',
                         '-Dplat_fb96_ring_xor=portable_ring_xor']),
          z80_assemble.process(ti83p_sprite_sources), z80_core['tiny']],
  output: ['sprites.bin', 'sprites.noi'],
  command: z80_bare_link,
)
test('ti83p-sprites', z80_run, args: sprites_program[0], suite: 'consoles', timeout: 120)

probe_program = custom_target(
  input: [z80_bare_start, calc_compile.process('probe.c', calc_hash_sources), z80_core['tiny']],
  output: ['probe.bin', 'probe.noi'],
  command: z80_bare_link,
)

ti83p_dep = declare_dependency(
  link_with: static_library('ti83p-model', 'ti83p.c', 'replay.c',
    dependencies: [z80_machine_dep, platcore_dep],
  ),
  dependencies: [z80_machine_dep, level_dep],
)
ti83p_play = executable('ti83p-play', 'play.c', dependencies: ti83p_dep)

path_args = []
foreach name, path : {
  'TIMING_PROGRAM': timing_program[0].full_path(),
  'PROBE_PROGRAM': probe_program[0].full_path(),
  'ROOM_PROGRAM': ti83p_programs['room'].full_path(),
  'RUINS_PROGRAM': ti83p_programs['ruins'].full_path(),
  'SCRIPTS': meson.current_source_dir(),
}
  path_args += '-D@0@="@1@"'.format(name, path)
endforeach
test('ti83p',
  executable('test-ti83p', 'test_games.c', 'test_machine.c', 'test_ti83p.c',
    c_args: path_args,
    dependencies: [criterion_dep, ti83p_dep, calc_games_dep],
  ),
  depends: [timing_program, probe_program, ti83p_programs['room'], ti83p_programs['ruins']],
  env: test_env,
  suite: 'consoles',
  timeout: 300,
)

foreach name, program : ti83p_programs
  benchmark('ti83p-' + name, ti83p_play, args: [program, files(name + '.keys')], suite: 'consoles')
endforeach

steps_agree_program = custom_target(
  input: [
    z80_bare_start,
    ti83p_step,
    z80_compile['tiny'].process('steps_agree.c'),
    z80_compile['tiny'].process(meson.project_source_root() / 'lib/body/step.c',
      extra_args: '-Dplat_body_step=portable_step'),
    z80_core['tiny'],
  ],
  output: ['steps_agree.bin', 'steps_agree.noi'],
  command: z80_bare_link,
)
test('ti83p-steps', z80_run, args: steps_agree_program[0], suite: 'consoles', timeout: 300)

benchmark('z80-code', find_program('sizes.sh'),
  args: [z80_core['tiny'], z80_core['full']],
  depends: [ti83p_programs['room'], ti83p_programs['ruins']],
  suite: 'consoles',
)
foreach config, compile : z80_compile
  program = custom_target(
    input: [z80_bare_start, compile.process('ram.c')],
    output: ['ram-' + config + '.bin', 'ram-' + config + '.noi'],
    command: z80_bare_link,
  )
  benchmark('z80-ram-' + config, z80_run, args: program[0], suite: 'consoles')
endforeach

test('ti83p-limits', find_program('refusals.sh'), args: pack_8xp, suite: 'consoles')

test('sdcc-archive', find_program('archive.sh'), args: sdcc_archive.full_path(), suite: 'consoles')
