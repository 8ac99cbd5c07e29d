import('i18n').gettext('trophic', preset: 'glib')
