level_packages = ['expat', 'jansson', 'zlib', 'libzstd', 'libpng', 'stb', 'nettle', 'libpcre2-8']
level_libraries = []
foreach name : level_packages
  # The shared stb holds every one of stb's libraries, and loading it slows start-up by a fifth.
  # But a shared library that took in the archive would export stb's names.
  linking = name == 'stb' and not want_shared ? {'static': true} : {}
  library = dependency(name, required: level_option, kwargs: linking)
  if not library.found()
    subdir_done()
  endif
  level_libraries += library
endforeach
level_libraries += cc.find_library('m', required: false)

level_sources = []
foreach folder : ['collision', 'common', 'picture', 'play', 'project', 'read', 'write']
  subdir(folder)
endforeach

# The core's private headers are out of reach from here.
level_include = include_directories('.')

platcore_level = library('platcore-level', level_sources,
  include_directories: [public_include, level_include],
  link_with: platcore,
  dependencies: level_libraries,
  build_by_default: not meson.is_subproject(),
  kwargs: library_settings + shared_settings,
)
level_dep = declare_dependency(
  link_with: platcore_level,
  dependencies: [platcore_dep, level_libraries],
)
meson.override_dependency('platcore-level', level_dep)

if not meson.is_subproject()
  pkgconfig.generate(platcore_level,
    description: 'Level files for platcore: Tiled, LDtk, text and packed',
    requires: platcore,
  )
endif
