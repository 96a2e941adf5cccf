# play.html: the games and the feel lab, as one file that needs no server. The levels are converted
# by this build's own platmap, so these are custom targets and not a cross file.
if not games_dep.found()
  error('The page needs platmap to convert its levels: use -Dlevel=enabled')
endif

wasm_clang = find_program('clang')
wasm_args = ['--target=wasm32-wasi', '-std=c11', '-O2', '-Wall', '-Wextra', '-Wconversion',
             posix_args]
if get_option('werror')
  wasm_args += '-Werror'
endif
foreach folder : ['include', 'lib', 'lib/level', 'examples/games', 'examples/games/caves',
                  'examples/ports/desktop', 'examples/tools/platplay']
  wasm_args += ['-I' + meson.project_source_root() / folder,
                '-I' + meson.project_build_root() / folder]
endforeach
wasm_compile = generator(wasm_clang,
  arguments: wasm_args + ['-MD', '-MF', '@DEPFILE@', '-c', '@INPUT@', '-o', '@OUTPUT@'],
  output: '@PLAINNAME@.o',
  depfile: '@PLAINNAME@.d',
  depends: level_files['playground'][1],
)

# The part of the level archive that reads, writes, plays and solves a text level.
text_level_sources = []
foreach folder, names : {
  'common': ['error', 'find', 'formats', 'legend', 'lines', 'loader', 'names', 'number', 'output',
             'tokens', 'type_fields'],
  'picture': ['layers', 'picture'],
  'play': ['keys', 'play', 'searching', 'solve'],
  'read': ['build', 'cell_setting', 'file', 'list', 'load', 'path_setting', 'settings', 'start',
           'text'],
  'write': ['cell_setting', 'settings', 'text', 'text_legend', 'write'],
}
  foreach name : names
    text_level_sources += files(meson.project_source_root() / 'lib/level' / folder / name + '.c')
  endforeach
endforeach

wasm_objects = wasm_compile.process(
  core_sources, text_level_sources, video_sources, scenery_sources, '../../games/render.c',
  caves_sources, playground_sources[0], session_sources,
  '../desktop/canvas.c', '../desktop/portable.c', 'lab.c', 'paths.c', 'port.c',
  preserve_path_from: meson.project_source_root(),
)

# What is left undefined becomes an import: the page's own calls, and the rest of the level archive,
# which needs expat and the like and which no text level reaches.
wasm = custom_target(
  input: [wasm_objects, level_files['playground'][0]],
  output: 'play.wasm',
  command: [wasm_clang, wasm_args, '-mexec-model=reactor', '@INPUT@', '-o', '@OUTPUT@',
            '-Wl,--allow-undefined,--export=malloc,--export=free,--strip-all',
            '-Wl,--fatal-warnings,--stack-first,-z,stack-size=1048576'],
)

web_page = custom_target(
  input: ['page.html', wasm],
  output: 'play.html',
  command: [find_program('inline.sh'), '@INPUT@', meson.project_source_root() / 'include/platcore'],
  capture: true,
  depend_files: files('dom.js', 'input.js', 'lab.js', 'level.txt', 'main.js', 'program.js',
                      'sliders.js', 'style.css'),
  build_by_default: true,
)
