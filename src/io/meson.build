sources += files(
  'tr-csv.c',
  'tr-ini.c',
  'tr-output.c',
  'tr-scenario-file.c',
  'tr-text.c',
)
