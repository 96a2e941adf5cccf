# What the camera and scrolling cost on small CPUs: see views.c. `meson test -v --suite views` prints
# it. A budget is FUNCTION MEAN WORST, in T-states on the sm83 and in instructions on the 68000.
view_budgets = {
  'sm83': ['camera_frame 1700 7200', 'to_screen 1200 2000', 'scroll_nothing 900 900',
           'scroll_edge 18300 43000', 'scroll_edit 17600 17600'],
  'm68000': ['camera_frame 97 115', 'to_screen 36 48', 'scroll_nothing 92 92',
             'scroll_edge 330 760', 'scroll_edit 340 340'],
}
view_bytes = '9300'

view_settings = ['-DPLAT_WITH_ALL=0', '-DPLAT_WITH_CHECKS=0', '-DPLAT_TILE_SIZE=8',
                 '-DPLAT_EDIT_LOG=4', '-DPLAT_COORD_BITS=16', '-DPLAT_TILE_BITS=8', '-DNDEBUG']
view_sources = base_sources + tilemap_sources + camera_sources + scroll_sources
views_on_the_pc = executable('views', 'views.c', c_args: strict_args, dependencies: platcore_dep)

views_sm83 = custom_target(
  input: [sm83_bare_start,
          sdcc_pieces.process('views.c', view_sources,
            extra_args: view_settings + sm83_args,
            preserve_path_from: meson.project_source_root())],
  output: ['sm83.bin', 'sm83.noi'],
  command: sm83_link,
)
views_m68000 = custom_target(
  input: ['views.c', view_sources],
  output: ['m68000.bin', 'm68000.noi'],
  command: [m68000_link, view_settings, '-I' + lib_folder,
            '-I' + meson.project_source_root() / 'include'],
  depends: platcore, # The archive stands for the core's headers.
)

foreach cpu, run : {'sm83': [sm83_run, '--profile', views_sm83[0]],
                    'm68000': [m68000_run, '--profile', views_m68000[0]]}
  test(cpu + '-views', measure,
    args: [views_on_the_pc, ' '.join(view_budgets[cpu]), run],
    suite: ['consoles', 'views'],
  )
endforeach

# The benchmark's own code is counted too, since some calls are compiled into it.
test('sm83-views-bytes', find_program('../bytes.sh'),
  args: [views_sm83[0], view_bytes],
  suite: ['consoles', 'views'],
)
