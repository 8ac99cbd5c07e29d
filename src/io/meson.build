sources += files(
  'tr-csv.c',
  'tr-ini.c',
  'tr-output.c',
  'tr-scenario-file.c',
  'tr-sheet.c',
  'tr-text.c',
)
