project('trophic', 'c',
  version: '0.1.0',
  license: 'MIT',
  meson_version: '>= 0.62',
  default_options: ['c_std=c11', 'buildtype=release', 'warning_level=2', 'b_lto=true'],
)

cc = meson.get_compiler('c')
gnome = import('gnome')
i18n = import('i18n')

app_id = 'org.trophic.Trophic'
schema_dir = get_option('prefix') / get_option('datadir') / 'glib-2.0' / 'schemas'

config = configuration_data()
config.set_quoted('TROPHIC_VERSION', meson.project_version())
config.set_quoted('TROPHIC_APP_ID', app_id)
config.set_quoted('TROPHIC_SCHEMA_DIR', schema_dir)
config.set_quoted('TROPHIC_LOCALE_DIR', get_option('prefix') / get_option('localedir'))
configure_file(output: 'config.h', configuration: config)

add_project_arguments(
  # A fused multiply-add rounds differently, and results must not depend on the processor.
  '-ffp-contract=off',
  '-fno-math-errno',
  '-fno-trapping-math',
  '-D_XOPEN_SOURCE=700',
  '-DGETTEXT_PACKAGE="trophic"',
  '-DG_LOG_DOMAIN="Trophic"',
  '-DGLIB_VERSION_MIN_REQUIRED=GLIB_VERSION_2_74',
  '-DGLIB_VERSION_MAX_ALLOWED=GLIB_VERSION_2_74',
  # Callbacks take what their caller passes, and tables leave out fields that are zero.
  '-Wno-unused-parameter',
  '-Wno-missing-field-initializers',
  language: 'c',
)

strict_warnings = cc.get_supported_arguments(
  '-Wconversion', '-Wno-sign-conversion', '-Wformat=2', '-Wmissing-prototypes', '-Wshadow',
  '-Wstrict-prototypes', '-Wundef', '-Wvla', '-Wwrite-strings',
)

glib = dependency('glib-2.0', version: '>= 2.74', include_type: 'system')
gio = dependency('gio-2.0', include_type: 'system')
pangocairo = dependency('pangocairo', include_type: 'system')
inih = dependency('inih', include_type: 'system')
icu = [dependency('icu-uc', include_type: 'system'), dependency('icu-i18n', include_type: 'system')]
csv = cc.find_library('csv', has_headers: 'csv.h')
cgif = dependency('cgif', include_type: 'system')
zlib = dependency('zlib', include_type: 'system')
libm = cc.find_library('m', required: false)

includes = include_directories('.', 'src')

if get_option('gui')
  subdir('ui')
endif
subdir('src')
subdir('data')
subdir('po')
if get_option('tests')
  subdir('tests')
endif

doc_dir = get_option('datadir') / 'doc' / 'trophic'
install_data('README.md', 'CHANGELOG.md', 'LICENSE', install_dir: doc_dir)
install_subdir('docs', install_dir: doc_dir)
