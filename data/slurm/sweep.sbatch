#!/bin/sh
# One part of a sweep, as a task of a Slurm job array:
#
#   sbatch --array=1-PARTS sweep.sbatch PARTS FOLDER [the arguments of trophic-cli sweep]
#
# A task that is requeued, or submitted again, goes on from the runs that it had finished.
#SBATCH --job-name=trophic
#SBATCH --requeue
#SBATCH --open-mode=append
set -eu

if [ $# -lt 2 ] || [ -z "${SLURM_ARRAY_TASK_ID:-}" ]; then
  echo 'Usage: sbatch --array=1-PARTS sweep.sbatch PARTS FOLDER [ARGUMENT...]' >&2
  exit 2
fi
# Slurm's own count would be wrong when only some of the tasks are submitted again.
parts=$1
folder=$2
shift 2

mkdir -p -- "$folder"
exec "${TROPHIC_CLI:-trophic-cli}" sweep --jobs "${SLURM_CPUS_PER_TASK:-1}" \
  --shard "$SLURM_ARRAY_TASK_ID/$parts" --output "$folder/part-$SLURM_ARRAY_TASK_ID.csv" "$@"
