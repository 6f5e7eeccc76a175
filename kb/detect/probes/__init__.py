"""Probes work out what no signature can show. Each names a case and supplies values; the words stay in the case."""

from collections.abc import Iterator

from kb.model.incident import Incident, Observation
from kb.model.job import WAITING
from kb.model.message import Event
from kb.parsing.analysis import parse_analysis


def observe(incident: Incident) -> Iterator[Observation]:
    """Run the probes that have something to look at. The others are not even imported, which keeps start-up short."""
    kinds = {document.kind for document in incident.documents}
    if not kinds.isdisjoint(("submit", "script", "facts", "stderr")):
        from kb.detect.probes import missing_files, outputs, shell_scripts, submit_typos

        yield from submit_typos.misspelt_commands(incident)
        yield from submit_typos.commands_after_queue(incident)
        yield from submit_typos.undefined_macros(incident)
        yield from submit_typos.macros_without_parentheses(incident)
        yield from submit_typos.header_rows(incident)
        yield from missing_files.held_for_missing_file(incident)
        yield from missing_files.missed_by_the_job(incident)
        yield from missing_files.empty_inputs(incident)
        yield from missing_files.other_index(incident)
        yield from outputs.output_in_subfolder(incident)
        yield from outputs.saved_in_subfolder(incident)
        yield from outputs.output_overwritten(incident)
        yield from outputs.stderr_not_kept(incident)
        yield from shell_scripts.silent_grep(incident)
        yield from shell_scripts.bash_run_by_sh(incident)
    if any(job.state in WAITING for job in incident.jobs.values()) or any(map(parse_analysis, incident.messages)):
        from kb.detect.probes import idle

        yield from idle.idle_jobs(incident)
    if incident.jobs:
        from kb.detect.probes import loops

        yield from loops.looping_jobs(incident)
    if any("037 (" in log.text for log in incident.documents_of("event_log")):
        from kb.detect.probes import clusters

        yield from clusters.paused_clusters(incident)
    if "dagman_out" in kinds or any(message.event == Event.POST_SCRIPT for message in incident.messages):
        from kb.detect.probes import dags

        yield from dags.dag_progress(incident)
        yield from dags.post_script_events(incident)
