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

# The sections let a linker drop unused functions. The last flag lets position-independent code
# inline its own public functions.
library_args = config_args + strict_args + ['-DPLAT_EXPORTING'] + cc.get_supported_arguments(
  '-ffunction-sections', '-fdata-sections', '-fno-semantic-interposition')

# What all three libraries share. PLAT_BEGIN_DECLS, in base.h, makes the public names visible.
library_settings = {
  'c_args': library_args,
  'gnu_symbol_visibility': 'hidden',
  # A console has nothing that loads a shared object, and would only pay for the code.
  'pic': get_option('b_staticpic') and cc.get_define('__unix__') != '',
  'install': not meson.is_subproject(),
}

# A struct may grow in any minor release, so each has a shared library of its own name.
release = meson.project_version().split('.')
shared_settings = {'version': meson.project_version(), 'soversion': release[0] + '.' + release[1]}

# A DLL knows nothing of visibility, so its linker is given the public names as a list.
want_shared = get_option('default_library') != 'static'
if want_shared and host_machine.system() == 'windows'
  if cc.get_argument_syntax() == 'msvc'
    error('A DLL needs MinGW. With this compiler, leave default_library at static.')
  endif
  exports = custom_target(
    output: 'exports.map',
    command: [find_program('sh'), files('exports.sh'), meson.project_source_root() / 'include'],
    capture: true,
    build_always_stale: true,
  )
  shared_settings += {
    'link_args': '-Wl,--version-script=' + exports.full_path(),
    'link_depends': exports,
  }
endif

platcore = library('platcore', core_sources,
  include_directories: [public_include, private_include],
  kwargs: library_settings + shared_settings,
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
endif

subdir('conformance')
subdir('onefile')

# Sets level_dep, or leaves it not found.
level_dep = dependency('', required: false)
subdir('level')

if not meson.is_subproject()
  subdir('cmake')
endif
