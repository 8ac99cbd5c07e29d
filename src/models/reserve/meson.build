sources += files(
  'reserve-check.c',
  'reserve-describe.c',
  'reserve-draw.c',
  'reserve-hands.c',
  'reserve-layout.c',
  'reserve-map.c',
  'reserve-meal.c',
  'reserve-model.c',
  'reserve-params.c',
  'reserve-range.c',
  'reserve-world.c',
)
