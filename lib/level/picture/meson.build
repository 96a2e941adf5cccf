level_sources += files(
  'blend.c',
  'diagram.c',
  'draw.c',
  'draw_entity.c',
  'drawing.c',
  'image.c',
  'image_check.c',
  'layers.c',
  'picture.c',
  'png.c',
)
