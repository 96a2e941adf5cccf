# The Z80 toolchain. Meson does not know SDCC, so these are custom targets.
sdcc = find_program('sdcc')
sdcc_archive = find_program(meson.project_source_root() / 'lib/sdcc/archive.sh')
# A generator can depend only on a target, so this one stands for the script's other half.
sdcc_split = custom_target(
  input: meson.project_source_root() / 'lib/sdcc/split.awk',
  output: 'split.stamp',
  command: ['touch', '@OUTPUT@'],
)

# A switch that is off leaves unreachable code, by design, so SDCC is not to warn of that.
sdcc_args = ['--std-c11', '--opt-code-speed', '--disable-warning', '110', '--disable-warning', '126']
foreach folder : ['include', 'lib', 'examples', 'tests']
  sdcc_args += ['-I' + meson.project_source_root() / folder,
                '-I' + meson.project_build_root() / folder]
endforeach
# The calculator's operating system owns IY.
z80_args = ['-mz80', '--reserve-regs-iy', '--constseg', 'CONST'] + sdcc_args
z80_files = ['@EXTRA_ARGS@', '-Wp-MD,@DEPFILE@,-MT,@OUTPUT@', '-c', '@INPUT@', '-o', '@OUTPUT@']
# The games' levels and settings are constant, and are checked when the PC plays them.
z80_configs = {
  'tiny': ['-DPLAT_WITH_ALL=0', '-DPLAT_TILE_SIZE=8', '-DPLAT_WITH_CHECKS=0'],
  'full': [],
}

z80_assemble = generator(find_program('sdasz80'),
  arguments: ['-g', '-o', '@OUTPUT@', '@INPUT@'],
  output: '@BASENAME@.rel',
)

# For each configuration: a generator of objects, a generator of archives that hold an object for
# each function, and the core as one such archive. z80_merge joins archives into one.
z80_compile = {}
z80_archive = {}
z80_core = {}
z80_merge = [sdcc_archive, '@OUTPUT@', '@INPUT@']
foreach config, settings : z80_configs
  z80_compile += {config: generator(sdcc,
    arguments: z80_args + settings + z80_files,
    output: '@BASENAME@.rel',
    depfile: '@BASENAME@.d',
  )}
  z80_archive += {config: generator(sdcc_archive,
    arguments: ['@OUTPUT@', '@INPUT@', '-Wp-MD,@DEPFILE@,-MT,@OUTPUT@'] + z80_args + settings,
    output: '@BASENAME@.lib',
    depfile: '@BASENAME@.d',
    depends: sdcc_split,
  )}
  z80_core += {config: custom_target(
    input: z80_archive[config].process(core_sources,
      preserve_path_from: meson.project_source_root() / 'lib'),
    output: 'platcore-z80-' + config + '.lib',
    command: z80_merge,
  )}
endforeach

# Its outputs are NAME.bin and NAME.noi, the symbols. Follow it with addresses and '@INPUT@'.
z80_link = [find_program('link.sh'), '@OUTPUT0@']
z80_runtime = z80_assemble.process('runtime.s')

pack_8xp = executable('pack-8xp', 'pack_8xp.c', c_args: strict_args, native: true)

assert(calc_games_dep.found(), 'The calculator\'s levels need platmap: see -Dlevel=enabled')
# Archives, so that a program leaves out what it does not use of its generated level.
calc_compile = generator(sdcc_archive,
  arguments: ['@OUTPUT@', '@INPUT@', '-Wp-MD,@DEPFILE@,-MT,@OUTPUT@'] + z80_args + z80_configs['tiny'],
  output: '@BASENAME@.lib',
  depfile: '@BASENAME@.d',
  depends: [sdcc_split, calc_headers],
)

ti83p_step = [z80_assemble.process('body_step.s'), z80_compile['tiny'].process('layout.c')]
ti83p_programs = {}
ti83p_sprite_sources = files('sprite_clip.s', 'sprite_buffer.s', 'sprite_ring.s')
foreach name, kind : {'room': 'buffer', 'ruins': 'ring'}
  image = custom_target(
    input: [
      z80_assemble.process('start.s'),
      z80_runtime,
      z80_assemble.process('keys.s', 'timer.s', 'lcd.s', 'lcd_' + kind + '.s', 'sprite_clip.s',
                           'sprite_' + kind + '.s', name + '_memory.s'),
      ti83p_step,
      calc_compile.process(name + '_main.c', calc_sources[name], calc_art_sources),
      z80_core['tiny'],
    ],
    output: [name + '.bin', name + '.noi'],
    command: [z80_link, '--code-loc', '0x9D93', '--data-loc', '0x86EC', '@INPUT@'],
  )
  ti83p_programs += {name: custom_target(
    input: image,
    output: name + '.8xp',
    command: [pack_8xp, name, '@INPUT@', '@OUTPUT@'],
    build_by_default: true,
  )}
endforeach
