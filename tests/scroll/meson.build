suites += {'scroll': {'sources': files('ring.c', 'test_animator.c', 'test_properties.c', 'test_scroll.c')}}

# Makes docs/images/camera.png and ring.png.
if calc_games_dep.found()
  executable('scroll-pictures', 'pictures.c', dependencies: [calc_games_dep, level_dep])
endif
