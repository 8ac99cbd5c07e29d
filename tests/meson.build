support = declare_dependency(
  link_with: static_library('support', 'support/scene.c', 'support/trials.c',
    c_args: '-DSOURCE_DIR="@0@"'.format(meson.project_source_root()), dependencies: trophic),
  dependencies: trophic,
  include_directories: '.',
)

benchmark('tactics', executable('bench-tactics', 'benchmarks/bench-tactics.c', dependencies: support),
  timeout: 0)
if get_option('gui')
executable('bench-window', 'benchmarks/bench-window.c', dependencies: [support, trophic_app])
endif
