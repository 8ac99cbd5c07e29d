catalogues = i18n.gettext('trophic')[0]
