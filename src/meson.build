sources = []
subdir('core')
subdir('draw')
subdir('io')
subdir('models')

libraries = [glib, gio, pangocairo, inih, icu, libm]
trophic = declare_dependency(
  link_with: static_library('trophic', sources,
    c_args: strict_warnings, include_directories: includes, dependencies: libraries),
  include_directories: includes,
  dependencies: libraries,
)

subdir('cli')
if get_option('gui')
  subdir('app')
endif
