private_include = include_directories('.')

config_args = []
foreach setting : get_option('config')
  config_args += '-D' + setting
endforeach

# Each module adds its files. The console builds and the one-file form use the same list.
core_sources = []
foreach module : ['base', 'tilemap', 'body', 'control', 'camera', 'scroll', 'rle', 'world',
                  'crowd', 'route', 'backend', 'spawner', 'state', 'stage']
  subdir(module)
endforeach

# So that a linker which drops unused sections can drop unused functions.
section_args = cc.get_supported_arguments('-ffunction-sections', '-fdata-sections')

platcore = static_library('platcore', core_sources,
  c_args: config_args + strict_args + section_args,
  include_directories: [public_include, private_include],
  install: not meson.is_subproject(),
)
platcore_dep = declare_dependency(
  link_with: platcore,
  compile_args: config_args,
  include_directories: public_include,
)
meson.override_dependency('platcore', platcore_dep)

pkgconfig = import('pkgconfig')
if not meson.is_subproject()
  pkgconfig.generate(platcore,
    description: 'Tile-based platformer physics and scrolling',
    extra_cflags: config_args,
  )

  # Templates, because Meson's cmake module needs CMake itself. A relative path lets the tree move.
  to_includedir = get_option('includedir')
  if not to_includedir.startswith('/')
    foreach folder : get_option('libdir').split('/')
      to_includedir = '..' / to_includedir
    endforeach
  endif
  foreach name : ['platcore-config.cmake', 'platcore-config-version.cmake']
    configure_file(
      input: name + '.in',
      output: name,
      configuration: {
        'DEFINITIONS': ';'.join(get_option('config')),
        'LIBDIR_TO_INCLUDEDIR': to_includedir,
        'VERSION': meson.project_version(),
      },
      install_dir: get_option('libdir') / 'cmake' / 'platcore',
    )
  endforeach
endif

subdir('conformance')
subdir('onefile')

# Sets level_dep, or leaves it not found.
level_dep = dependency('', required: false)
subdir('level')
