canvas_dep = dependency('', required: false)
desktop_dep = dependency('', required: false)

if level_dep.found()
  canvas_dep = declare_dependency(
    link_with: static_library('canvas', 'canvas.c',
      build_by_default: false,
      c_args: strict_args,
      dependencies: [video_dep, level_dep],
    ),
    include_directories: '.',
    dependencies: [video_dep, level_dep],
  )
endif

if level_dep.found() and sdl2_dep.found()
  desktop_dep = declare_dependency(
    link_with: static_library('desktop',
      'beeper.c', 'input.c', 'options.c', 'portable.c', 'shell.c', 'window.c',
      c_args: strict_args,
      dependencies: [canvas_dep, sdl2_dep],
    ),
    dependencies: [canvas_dep, sdl2_dep],
  )
endif
