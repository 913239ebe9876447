#!/bin/sh
#SBATCH --job-name=queens-@SIZE@
#SBATCH --array=0-@LAST@
#SBATCH --nodes=1
#SBATCH --ntasks=1
#SBATCH --requeue
#SBATCH --open-mode=append
@RESOURCES@
# Each task counts one shard into a journal of its own, and resumes it if it exists. So a task can be
# cancelled, requeued or submitted again at any time. `queens merge` on the folder gives the total.
set -eu
program=@PROGRAM@
folder=@FOLDER@

# Where arrays may not be as long as this one, submit it in parts and set QUEENS_FIRST_SHARD for each.
shard=$((${SLURM_ARRAY_TASK_ID:?submit this script with sbatch} + ${QUEENS_FIRST_SHARD:-0}))

# Keep within what Slurm has granted.
threads=${SLURM_CPUS_PER_TASK:-${SLURM_CPUS_ON_NODE:-1}}
mebibytes=${SLURM_MEM_PER_NODE:-$((${SLURM_MEM_PER_CPU:-0} * threads))}
set -- --threads "$threads"
if [ "$mebibytes" -gt 0 ]; then
    set -- "$@" --memory "${mebibytes}M"
fi

mkdir -p "$folder"
exec "$program" count @ARGUMENTS@ "$@" \
    --shard "$shard/@SHARDS@" --journal "$folder/n@SIZE@-shard-$shard-of-@SHARDS@.journal"
