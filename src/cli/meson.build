cli_sources = files(
  'cli-command.c',
  'cli-describe.c',
  'cli-files.c',
  'cli-merge.c',
  'cli-observed.c',
  'cli-progress.c',
  'cli-run.c',
  'cli-source.c',
  'cli-sweep.c',
  'main.c',
)

trophic_cli = executable('trophic-cli', cli_sources,
  c_args: strict_warnings,
  dependencies: trophic,
  install: true,
)
