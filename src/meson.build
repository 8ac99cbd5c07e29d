sources = []
# Code that is compiled again for other processors, to be chosen at run time.
variants = []
subdir('core')
subdir('draw')
subdir('io')
subdir('models')
subdir('lab')

libraries = [glib, gio, pangocairo, inih, csv, cgif, icu, zlib, libm]
trophic = declare_dependency(
  link_with: static_library('trophic', sources,
    link_whole: variants, c_args: strict_warnings, include_directories: includes, dependencies: libraries),
  include_directories: includes,
  dependencies: libraries,
)

subdir('cli')
if get_option('gui')
  subdir('app')
endif
