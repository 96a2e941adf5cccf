level_sources += files(
  'diagram.c',
  'layers.c',
  'picture.c',
  'png.c',
)
