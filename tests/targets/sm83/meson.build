# The Game Boy's CPU. A program is a custom target like sm83_timing_program.
sm83_run = executable('sm83-run', 'run.c', dependencies: [profile_dep, cc.find_library('mgba')])

sm83_args = ['-msm83', '-DNDEBUG'] + sdcc_args
sm83_assemble = generator(find_program('sdasgb'),
  arguments: ['-g', '-o', '@OUTPUT@', '@INPUT@'],
  output: '@BASENAME@.rel',
)
sm83_bare_start = sm83_assemble.process('bare.s')
sm83_link = [find_program('link.sh'), '@OUTPUT0@', '@INPUT@']

sm83_timing_program = custom_target(
  input: [sm83_bare_start, sm83_assemble.process('count_to_ten.s'),
          sdcc_pieces.process('../profile/timing.c', extra_args: sm83_args)],
  output: ['timing.bin', 'timing.noi'],
  command: sm83_link,
)
test('sm83-timing', check_timing,
  args: [sm83_run, sm83_timing_program[0], '180'],
  suite: 'consoles',
)
