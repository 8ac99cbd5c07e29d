sources += files(
  'tr-bench-edit.c',
  'tr-bench-undo.c',
  'tr-bench-view.c',
  'tr-bench.c',
  'tr-cycle.c',
  'tr-export.c',
  'tr-review.c',
  'tr-summary.c',
  'tr-trail.c',
)
