sources += files(
  'tr-bench-edit.c',
  'tr-bench-undo.c',
  'tr-bench-view.c',
  'tr-bench.c',
  'tr-export.c',
  'tr-trail.c',
)
