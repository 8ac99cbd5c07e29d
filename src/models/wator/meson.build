sources += files(
  'wator-draw.c',
  'wator-hands.c',
  'wator-model.c',
  'wator-ocean.c',
  'wator-paint.c',
  'wator-row.c',
  'wator-state.c',
  'wator-step.c',
)

if host_machine.cpu_family() == 'x86_64'
  variants += static_library('wator-avx2', 'wator-row.c',
    c_args: strict_warnings + ['-mavx2', '-DWATOR_AVX2'],
    include_directories: includes, dependencies: glib)
endif
