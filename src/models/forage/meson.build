sources += files(
  'forage-draw.c',
  'forage-fight.c',
  'forage-hands.c',
  'forage-list.c',
  'forage-model.c',
  'forage-params.c',
  'forage-rivals.c',
  'forage-state.c',
  'forage-step.c',
  'forage-trace.c',
  'forage-world.c',
)
