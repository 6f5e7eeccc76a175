"""Probes work out what no signature can show. Each names a case and supplies values; the words stay in the case."""

from collections.abc import Callable, Iterable

from kb.detect.probes import dags, idle, loops, missing_files, outputs, submit_typos
from kb.model.incident import Incident, Observation

Probe = Callable[[Incident], Iterable[Observation]]

PROBES: list[Probe] = [
    submit_typos.misspelt_commands,
    submit_typos.commands_after_queue,
    submit_typos.undefined_macros,
    missing_files.held_for_missing_file,
    missing_files.missed_by_the_job,
    outputs.output_in_subfolder,
    outputs.output_overwritten,
    outputs.stderr_not_kept,
    outputs.silent_grep,
    idle.idle_jobs,
    loops.looping_jobs,
    dags.dag_progress,
    dags.post_script_events,
]
