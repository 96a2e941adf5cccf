if want_consoles
  subdir('profile')
  subdir('z80')
  subdir('sm83')
  subdir('arm')
  subdir('m68000')
  subdir('levels')
  subdir('hill')

  # How to compile, link and run a bare program for each CPU that SDCC serves.
  sdcc_cpus = {
    'sm83': {'args': sm83_args, 'start': sm83_bare_start, 'link': sm83_link, 'run': sm83_run},
    'z80': {'args': z80_args, 'start': z80_bare_start, 'link': z80_bare_link, 'run': z80_run},
  }
endif
subdir('conformance')
