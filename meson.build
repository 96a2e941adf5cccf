project('platcore', 'c',
  version: '0.1.0',
  license: 'MIT',
  meson_version: '>=1.0.0',
  default_options: [
    'c_std=c11',
    'buildtype=release',
    'warning_level=3',
    'b_staticpic=false',
    'libdir=lib',  # On Debian without dpkg-dev, Meson picks lib64, where nothing looks.
  ],
)

cc = meson.get_compiler('c')
strict_args = cc.get_supported_arguments(
  '-Wconversion', '-Wshadow', '-Wstrict-prototypes', '-Wmissing-prototypes', '-Wvla')

want_tests = get_option('tests').enabled() and not meson.is_subproject()
want_consoles = get_option('consoles').enabled()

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
