sources += files(
  'tr-axis.c',
  'tr-chart.c',
  'tr-frame.c',
  'tr-glyph.c',
  'tr-legend.c',
  'tr-painter.c',
  'tr-palette.c',
  'tr-plot.c',
  'tr-raster.c',
  'tr-shape.c',
  'tr-sprites.c',
  'tr-view.c',
)
