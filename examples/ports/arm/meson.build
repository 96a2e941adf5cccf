# The ARM toolchain that the DS and GBA ports share. One build directory holds the PC's programs
# and the ROMs that are checked against them, so these are custom targets and not a cross file.
arm_gcc = find_program('arm-none-eabi-gcc')
arm_ar = find_program('arm-none-eabi-ar')
arm_objcopy = find_program('arm-none-eabi-objcopy')

arm_cpus = {
  'arm7': ['-mcpu=arm7tdmi', '-mthumb'],
  'arm9': ['-mcpu=arm946e-s', '-mthumb'],
}
cross_gcc_args = ['-std=c11', '-O2', '-ffunction-sections', '-fdata-sections', '-Wall', '-Wextra',
                  '-Wconversion']
if get_option('werror')
  cross_gcc_args += '-Werror'
endif
foreach folder : ['include', 'lib', 'examples', 'tests']
  cross_gcc_args += ['-I' + meson.project_source_root() / folder,
                     '-I' + meson.project_build_root() / folder]
endforeach

if not games_dep.found()
  error('The console ROMs need platmap to convert their levels: use -Dlevel=enabled')
endif
arm_game_args = ['-I' + meson.project_source_root() / 'examples/games',
                 '-I' + meson.project_build_root() / 'examples/games']
# A Meson generator cannot take a file made in another folder. So a ROM gives it only the first part
# of a game's sources, and gives the levels to its link command, which compiles them.
arm_levels = []
level_headers = []
foreach name, converted : level_files
  arm_levels += converted[0]
  level_headers += converted[1]
endforeach

# For each CPU: generators of objects, a command that links them, and the core as an archive.
arm_compile = {}
arm_compile_game = {}
arm_link = {}
arm_core = {}
foreach cpu, cpu_args : arm_cpus
  arguments = cpu_args + cross_gcc_args + ['@EXTRA_ARGS@', '-MD', '-MF', '@DEPFILE@', '-c', '@INPUT@',
                                     '-o', '@OUTPUT@']
  names = {'output': '@PLAINNAME@.o', 'depfile': '@PLAINNAME@.d'}
  arm_compile += {cpu: generator(arm_gcc, arguments: arguments, kwargs: names)}
  arm_compile_game += {cpu: generator(arm_gcc,
    arguments: arm_game_args + arguments,
    depends: level_headers,
    kwargs: names,
  )}
  # The first input is the linker script.
  arm_link += {cpu: [arm_gcc, cpu_args, cross_gcc_args, '-nostartfiles',
                     '-Wl,--gc-sections,--no-warn-rwx-segments',
                     '-L', meson.current_source_dir(), '-o', '@OUTPUT@', '-T', '@INPUT@']}
  arm_core += {cpu: custom_target(
    input: arm_compile[cpu].process(core_sources),
    output: 'libplatcore-' + cpu + '.a',
    command: ['sh', '-c', 'rm -f "$2" && "$0" "$@"', arm_ar, 'rcs', '@OUTPUT@', '@INPUT@'],
  )}
endforeach

# A ROM compiles these with -DGAME=..., and depends on arm_sections.
arm_run_main = files('run_main.c')
arm_main_sources = [files('main.c'), arm_run_main, video_sources]
arm_sections = files('sections.ld')
arm_flatten = [arm_objcopy, '-O', 'binary', '@INPUT@', '@OUTPUT@']
