install_subdir('scenarios', install_dir: get_option('datadir') / 'trophic')
