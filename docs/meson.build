# `meson compile manual` writes the site to docs/html in the build folder.
doxygen = find_program('doxygen', required: get_option('docs'))
if not doxygen.found()
  subdir_done()
endif

# With -Dweb=enabled the site has the page that plays the games.
play_page = get_option('web').enabled() ? [web_page] : []

theme = '/usr/share/doxygen-awesome-css/doxygen-awesome.css'
doxyfile = configure_file(
  input: 'Doxyfile.in',
  output: 'Doxyfile',
  configuration: {
    'AWK': find_program('awk').full_path(),
    'HAS_PLAY_PAGE': play_page.length(),
    'OUTPUT': meson.current_build_dir(),
    'PLAY_PAGE': play_page.length() > 0 ? '"@0@"'.format(web_page.full_path()) : '',
    'ROOT': meson.project_source_root(),
    'THEME': import('fs').exists(theme) ? theme : '',
    'VERSION': meson.project_version(),
  },
)
custom_target('manual',
  input: doxyfile,
  output: 'html',
  command: [doxygen, '@INPUT@'],
  depends: play_page,
  build_always_stale: true,
  install: true,
  install_dir: get_option('datadir') / 'doc' / 'platcore',
)
