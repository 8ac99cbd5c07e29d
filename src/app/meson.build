adwaita = declare_dependency(
  dependencies: [
    dependency('gtk4', version: '>= 4.8', include_type: 'system'),
    dependency('libadwaita-1', version: '>= 1.2', include_type: 'system'),
  ],
  # Newer versions deprecate what the oldest that we support has no replacement for.
  compile_args: [
    '-DGDK_VERSION_MIN_REQUIRED=GDK_VERSION_4_8',
    '-DGDK_VERSION_MAX_ALLOWED=GDK_VERSION_4_8',
    '-DADW_VERSION_MIN_REQUIRED=ADW_VERSION_1_2',
    '-DADW_VERSION_MAX_ALLOWED=ADW_VERSION_1_2',
  ],
)

app_sources = files(
  'tr-application.c',
  'tr-canvas-input.c',
  'tr-canvas-tools.c',
  'tr-canvas.c',
  'tr-change-log.c',
  'tr-chart-card.c',
  'tr-chart-desk.c',
  'tr-chart-table.c',
  'tr-chart-view.c',
  'tr-choice.c',
  'tr-chore.c',
  'tr-draft.c',
  'tr-engine-orders.c',
  'tr-engine.c',
  'tr-experiment-page.c',
  'tr-experiment.c',
  'tr-factor-row.c',
  'tr-field-data.c',
  'tr-field.c',
  'tr-figures.c',
  'tr-help.c',
  'tr-inspector.c',
  'tr-job.c',
  'tr-kept-list.c',
  'tr-legend-bar.c',
  'tr-list.c',
  'tr-panel.c',
  'tr-projector.c',
  'tr-readouts.c',
  'tr-replicates.c',
  'tr-response-view.c',
  'tr-settings.c',
  'tr-shelf.c',
  'tr-stats-window.c',
  'tr-summary-page.c',
  'tr-timeline.c',
  'tr-toolbar.c',
  'tr-widgets.c',
  'tr-window-actions.c',
  'tr-window-chooser.c',
  'tr-window-experiments.c',
  'tr-window-exports.c',
  'tr-window-files.c',
  'tr-window-guard.c',
  'tr-window-pictures.c',
  'tr-window-summaries.c',
  'tr-window.c',
)

trophic_app = declare_dependency(
  link_with: static_library('app', app_sources,
    c_args: strict_warnings, dependencies: [trophic, adwaita]),
  sources: resources,
  dependencies: [trophic, adwaita],
)

app_main = files('main.c')
trophic_gui = executable('trophic', app_main,
  c_args: strict_warnings, dependencies: trophic_app, install: true)
