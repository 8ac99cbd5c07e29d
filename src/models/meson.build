sources += files('tr-models.c')
subdir('hunt')
subdir('wator')
