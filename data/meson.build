install_subdir('scenarios', install_dir: get_option('datadir') / 'trophic')
install_data('slurm/sweep.sbatch', install_dir: get_option('datadir') / 'trophic' / 'slurm')
