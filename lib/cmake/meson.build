# The installed CMake package. These are templates, because Meson's cmake module needs CMake itself.

# Paths start from the library folder, so that the installed tree may be moved.
to_prefix = '.'
foreach folder : get_option('libdir').split('/')
  to_prefix = to_prefix / '..'
endforeach
if get_option('libdir').startswith('/')
  to_prefix = get_option('prefix')
endif

platmap_file = host_machine.system() == 'windows' ? 'platmap.exe' : 'platmap'

foreach name : ['platcore-config.cmake', 'platcore-config-version.cmake']
  configure_file(
    input: name + '.in',
    output: name,
    configuration: {
      'DEFINITIONS': ';'.join(get_option('config')),
      'INCLUDEDIR': to_prefix / get_option('includedir'),
      'CORE_FILE': import('fs').name(platcore.full_path()),
      'CONFORMANCE_FILE': import('fs').name(platcore_conformance.full_path()),
      'LEVEL_FILE': level_dep.found() ? import('fs').name(platcore_level.full_path()) : '',
      'LEVEL_PACKAGES': ' '.join(level_packages),
      'PLATMAP': to_prefix / get_option('bindir') / platmap_file,
      'POINTER_BYTES': cc.sizeof('void *'),
      'VERSION': meson.project_version(),
    },
    install_dir: get_option('libdir') / 'cmake' / 'platcore',
  )
endforeach
