# The Mega Drive's CPU. A program is a custom target like m68000_timing_program.
m68000_run = executable('m68000-run', 'run.c', dependencies: [profile_dep, unicorn_dep])

m68000_link = [find_program('link.sh'), '@OUTPUT0@', '@INPUT@']
m68000_link_files = files('bare.ld', 'bare.s') + m68000_runtime

m68000_timing_program = custom_target(
  input: ['../profile/timing.c', 'count_to_ten.s'],
  output: ['timing.bin', 'timing.noi'],
  command: m68000_link,
  depend_files: m68000_link_files,
)
test('m68000-timing', check_timing,
  args: [m68000_run, m68000_timing_program[0], '12'],
  suite: 'consoles',
)
