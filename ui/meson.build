resources = gnome.compile_resources('resources', 'trophic.gresource.xml',
  source_dir: ['.', '../data'])
