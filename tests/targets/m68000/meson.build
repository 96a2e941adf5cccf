# The Mega Drive's CPU. A program is a custom target like m68000_timing_program.
m68000_run = executable('m68000-run', 'run.c', dependencies: [profile_dep, unicorn_dep])

m68000_link_files = files('bare.ld', 'bare.s') + m68000_runtime
m68000_link = [find_program('link.sh'), '@OUTPUT0@', m68000_symbols, m68000_gcc, m68000_args,
               '-T', m68000_link_files, '@INPUT@']

m68000_timing_program = custom_target(
  input: ['../profile/timing.c', 'count_to_ten.s'],
  output: ['timing.bin', 'timing.noi'],
  command: m68000_link,
)
test('m68000-timing', check_timing,
  args: [m68000_run, m68000_timing_program[0], '12'],
  suite: 'consoles',
)

odd_program = custom_target(
  input: 'odd_address.s',
  output: ['odd.bin', 'odd.noi'],
  command: m68000_link,
)
test('m68000-traps-odd-addresses', m68000_run,
  args: odd_program[0],
  should_fail: true,
  suite: 'consoles',
)
