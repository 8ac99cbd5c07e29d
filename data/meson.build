datadir = get_option('datadir')
install_subdir('scenarios', install_dir: datadir / 'trophic')
install_data('slurm/sweep.sbatch', install_dir: datadir / 'trophic' / 'slurm')
install_data('trophic-cli.bash', rename: 'trophic-cli',
  install_dir: datadir / 'bash-completion' / 'completions')
install_man('man/trophic-cli.1')

if not get_option('gui')
  subdir_done()
endif

install_man('man/trophic.1')
install_data(app_id + '.svg', install_dir: datadir / 'icons' / 'hicolor' / 'scalable' / 'apps')
install_data(app_id + '.gschema.xml', install_dir: schema_dir)
# For running from the build folder.
schemas = gnome.compile_schemas(build_by_default: true, depend_files: app_id + '.gschema.xml')

desktop_file = i18n.merge_file(input: app_id + '.desktop.in', output: app_id + '.desktop',
  type: 'desktop', po_dir: '../po', install: true, install_dir: datadir / 'applications')
metainfo = i18n.merge_file(input: app_id + '.metainfo.xml.in', output: app_id + '.metainfo.xml',
  po_dir: '../po', install: true, install_dir: datadir / 'metainfo')
install_data(app_id + '.mime.xml', install_dir: datadir / 'mime' / 'packages')

gnome.post_install(glib_compile_schemas: true, update_desktop_database: true)
meson.add_install_script('sh', '-c',
  '[ -n "$DESTDIR" ] || update-mime-database "$MESON_INSTALL_PREFIX/$0/mime"', datadir)

foreach name, command : {
  'desktop-file': ['desktop-file-validate', desktop_file],
  'metainfo': ['appstreamcli', 'validate', '--no-net', metainfo],
  'schema': ['glib-compile-schemas', '--strict', '--dry-run', meson.current_source_dir()],
}
  test(name, find_program('env'), args: command)
endforeach
