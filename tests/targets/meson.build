if want_consoles
  subdir('profile')
  subdir('z80')
  subdir('sm83')
  subdir('arm')
  subdir('m68000')
  subdir('levels')
endif
subdir('conformance')
