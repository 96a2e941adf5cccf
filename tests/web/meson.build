if not get_option('web').enabled()
  subdir_done()
endif
if not desktop_dep.found()
  error('The page is compared with the desktop games: use -Dgames=enabled')
endif

pc_hashes = executable('pc-hashes', 'pc_hashes.c',
  c_args: strict_args,
  dependencies: [caves_dep, games_dep, desktop_dep, platplay_parts_dep],
)
node = find_program('node')
chromium = find_program('chromium').full_path()
test('web', node,
  args: [files('check.js'), chromium, web_page, pc_hashes, platmap, platplay, platcore,
         meson.project_source_root()],
  suite: 'web',
  timeout: 600,
)
run_target('picture-browser',
  command: [node, files('picture.js'), chromium, web_page,
            meson.project_source_root() / 'docs/images/browser.png'],
)
