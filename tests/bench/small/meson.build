# What plat_body_step() costs on small CPUs: see steps.c. `meson test -v --suite steps` prints it.

step_settings = {
  'lean': ['-DPLAT_WITH_ALL=0', '-DPLAT_WITH_SHAPES=1', '-DPLAT_WITH_MASKS=0',
           '-DPLAT_WITH_TRAITS=1', '-DPLAT_TILE_SIZE=8'],
  'full': [],
}

# Each workload's budget is [mean, worst], in T-states on the sm83 and the Z80 and otherwise in
# instructions. `bytes` is the budget for the code that a step links. All are a few percent above
# what downs.txt measures, so another level may well exceed them.
step_builds = [
  {'cpu': 'sm83', 'settings': 'lean', 'bytes': 19400,
   'walker': [16300, 254000], 'jumper': [22700, 319000]},
  {'cpu': 'sm83', 'settings': 'full', 'bytes': 33300,
   'walker': [24800, 375000], 'jumper': [30400, 391000]},
  {'cpu': 'm68000', 'settings': 'lean', 'walker': [305, 4950], 'jumper': [435, 7550]},
  {'cpu': 'm68000', 'settings': 'full', 'walker': [460, 8300], 'jumper': [570, 8850]},
  {'cpu': 'z80', 'settings': 'lean', 'walker': [15100, 233000]},
  {'cpu': 'thumb', 'settings': 'lean', 'walker': [420, 6100]},
]

step_level = custom_target(
  input: get_option('bench_level') == '' ? 'downs.txt' : get_option('bench_level'),
  output: 'level.c',
  command: [platmap, 'convert', '@INPUT@', '--to', 'c', '--name', 'level', '--codec', 'none',
            '-o', '@OUTPUT@'],
)

workloads = {'walker': [], 'jumper': ['-DJUMPER']}
on_the_pc = {}
foreach workload, define : workloads
  on_the_pc += {workload: executable('steps-' + workload, 'steps.c', step_level,
    c_args: define + strict_args,
    dependencies: platcore_dep,
  )}
endforeach

step_sources = base_sources + tilemap_sources + body_sources
measure = find_program('measure.sh')

foreach build : step_builds
  cpu = build['cpu']
  name = cpu + '-' + build['settings']
  settings = step_settings[build['settings']] + '-DNDEBUG'
  if cpu != 'thumb'
    settings += ['-DPLAT_COORD_BITS=16', '-DPLAT_TILE_BITS=8']
  endif

  if cpu in sdcc_cpus
    target = sdcc_cpus[cpu]
    settings += target['args']
    archive = custom_target(
      input: [sdcc_pieces.process(step_sources, extra_args: settings, preserve_path_from: lib_folder),
              sdcc_pieces.process(step_level, extra_args: settings)],
      output: name + '.lib',
      command: z80_merge,
    )
  endif

  foreach workload, define : workloads
    if workload not in build
      continue
    endif
    title = name + '-' + workload
    outputs = [title + '.bin', title + '.noi']
    if cpu in sdcc_cpus
      program = custom_target(
        input: [target['start'], sdcc_pieces.process('steps.c', extra_args: settings + define),
                archive],
        output: outputs,
        command: target['link'],
      )
      run = [target['run'], '--profile', program[0]]
    elif cpu == 'm68000'
      program = custom_target(
        input: ['steps.c', step_level, step_sources],
        output: outputs,
        command: [m68000_link, settings, define, '-I' + lib_folder,
                  '-I' + meson.project_source_root() / 'include'],
        depend_files: m68000_link_files,
        depends: platcore, # The archive stands for the core's headers.
      )
      run = [m68000_run, '--profile', program[0]]
    else
      program = custom_target(
        input: [arm_bare['arm7'], 'steps.c', step_level, step_sources],
        output: title + '.elf',
        command: [arm_link['arm7'], settings, define],
        depends: platcore,
      )
      run = [arm_run, 'arm7', program, 'plat_body_step']
    endif
    test(title, measure,
      args: [on_the_pc[workload],
             'plat_body_step @0@ @1@'.format(build[workload][0], build[workload][1]), run],
      suite: ['consoles', 'steps'],
      timeout: 120,
    )
  endforeach

  if 'bytes' in build
    image = custom_target(
      input: [sm83_assemble.process('step_alone.s'), archive],
      output: [name + '-step.bin', name + '-step.noi'],
      command: sm83_link,
    )
    test(name + '-bytes', find_program('bytes.sh'),
      args: [image[0], build['bytes'].to_string()],
      suite: ['consoles', 'steps'],
    )
  endif
endforeach

gba_scene_elf = custom_target(
  input: [gba_start, arm_compile['arm7'].process('gba_scene.c', arm_run_main), step_level,
          arm_core['arm7']],
  output: 'gba-scene.elf',
  command: arm_link['arm7'],
  depend_files: arm_sections,
)
# mGBA takes a ROM that would fit in RAM for one that is sent over the link cable.
gba_scene_rom = custom_target(
  input: gba_scene_elf,
  output: 'gba-scene.gba',
  command: [arm_flatten, '--pad-to', '0x08080000'],
)
test('gba-scene',
  executable('gba-share', 'gba_share.c', '../../targets/arm/image.c',
    include_directories: include_directories('../..'),
    dependencies: [emulators['gba'], platcore_dep],
  ),
  args: [gba_scene_rom, gba_scene_elf, '23'],
  suite: ['consoles', 'steps'],
  timeout: 120,
)

subdir('views')
sm83_level = custom_target(input: step_level, output: 'level.lib',
  command: [sdcc_archive, '@OUTPUT@', '@INPUT@', sm83_args],
  depends: platcore,
)
subdir('hero')
