level_libraries = []
foreach name : ['expat', 'jansson', 'zlib', 'libzstd', 'libpng', 'nettle']
  library = dependency(name, required: get_option('level'))
  if not library.found()
    subdir_done()
  endif
  level_libraries += library
endforeach
level_libraries += cc.find_library('m', required: false)

level_sources = files(
  'collision/job.c',
  'collision/meaning.c',
  'collision/outline.c',
  'collision/place.c',
  'collision/rule.c',
  'collision/survey.c',
  'collision/table.c',
  'collision/types.c',
  'common/catalog.c',
  'common/error.c',
  'common/find.c',
  'common/formats.c',
  'common/lines.c',
  'common/loader.c',
  'common/names.c',
  'common/number.c',
  'common/output.c',
  'common/save.c',
  'common/sprites.c',
  'common/tokens.c',
  'picture/diagram.c',
  'picture/layers.c',
  'picture/picture.c',
  'picture/png.c',
  'play/keys.c',
  'play/play.c',
  'play/solve.c',
  'read/build.c',
  'read/cell_setting.c',
  'read/csv.c',
  'read/file.c',
  'read/ldtk/layer.c',
  'read/ldtk/project.c',
  'read/load.c',
  'read/packed.c',
  'read/parse/document.c',
  'read/parse/json.c',
  'read/parse/node.c',
  'read/parse/xml.c',
  'read/settings.c',
  'read/start.c',
  'read/text.c',
  'read/tiled/data.c',
  'read/tiled/map.c',
  'read/tiled/object.c',
  'read/tiled/object_layer.c',
  'read/tiled/properties.c',
  'read/tiled/tileset.c',
  'write/c/graphics.c',
  'write/c/level.c',
  'write/c/map.c',
  'write/c/objects.c',
  'write/c/syntax.c',
  'write/c/tiles_4bit.c',
  'write/csv.c',
  'write/info.c',
  'write/packed.c',
  'write/png.c',
  'write/settings.c',
  'write/text.c',
  'write/write.c',
)

# The core's private headers are out of reach from here.
level_include = include_directories('.')

platcore_level = static_library('platcore-level', level_sources,
  c_args: config_args + strict_args,
  include_directories: [public_include, level_include],
  dependencies: level_libraries,
  build_by_default: not meson.is_subproject(),
  install: not meson.is_subproject(),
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
