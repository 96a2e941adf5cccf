project('platcore', 'c',
  version: '0.2.0',
  license: 'MIT',
  meson_version: '>=1.0.0',
  default_options: [
    'c_std=c11',
    'buildtype=release',
    'warning_level=3',
    'default_library=static',
    'libdir=lib',  # On Debian without dpkg-dev, Meson picks lib64, where nothing looks.
  ],
)

cc = meson.get_compiler('c')
strict_args = cc.get_supported_arguments(
  '-Wconversion', '-Wshadow', '-Wstrict-prototypes', '-Wmissing-prototypes', '-Wvla')

want_tests = get_option('tests').enabled() and not meson.is_subproject()
want_consoles = get_option('consoles').enabled()
level_option = get_option('level')
if get_option('games').enabled()
  if level_option.disabled()
    error('-Dgames=enabled needs the level archive, which -Dlevel=disabled leaves out')
  elif get_option('config') != []
    error('-Dgames=enabled needs the default settings, which -Dconfig changes')
  endif
  level_option = get_option('games')
endif

subdir('include')
subdir('lib')
if not meson.is_subproject()
  subdir('examples')
  subdir('docs')
elif not meson.is_cross_build()
  subdir('examples/tools/platmap')
endif
if want_tests
  subdir('tests')
endif
