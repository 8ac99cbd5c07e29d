sources += files(
  'tr-csv.c',
  'tr-document.c',
  'tr-ini.c',
  'tr-movie.c',
  'tr-output.c',
  'tr-picture.c',
  'tr-scenario-file.c',
  'tr-sheet.c',
  'tr-text.c',
  'tr-world-file.c',
)
