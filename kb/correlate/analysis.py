"""All that is known about an incident, before it is put into words."""

from dataclasses import dataclass
from functools import cached_property

from kb.correlate.causes import Fault, fold
from kb.correlate.lifecycle import Recoveries
from kb.detect.examination import Examination
from kb.detect.finding import Finding, TokenSpan
from kb.detect.unexplained import UnexplainedErrors


@dataclass
class Analysis:
    examination: Examination
    findings: list[Finding]  # of every kind, routine lines among them
    faults: list[Fault]  # that are present, the likeliest answer first
    harmless: list[Fault]
    earlier: list[Fault]
    unexplained: UnexplainedErrors

    @cached_property
    def alarms(self) -> list[TokenSpan]:
        """What looks wrong, is not over, and has no case."""
        examination = self.examination
        jobs, is_over = examination.incident.jobs, Recoveries().is_over
        return [
            span
            for span in self.unexplained.alarms()
            if not (job := jobs.get(examination.messages[span.message].job or ""))
            or not is_over(job, examination.moment(span.message))
        ]


def correlate(findings: list[Finding], examination: Examination, unexplained: UnexplainedErrors) -> Analysis:
    jobs, catalog = examination.incident.jobs, examination.catalog
    is_over = Recoveries().is_over
    over = {one for one in findings if one.job in jobs and one.is_fault and is_over(jobs[one.job or ""], one.moment)}
    present = fold((one for one in findings if one not in over), jobs, catalog)
    # What a job still suffers from is not also an earlier fault of it.
    recovered = {one.job for one in over}
    shown = [fault for root in present for fault in (root, *root.symptoms)]
    lasting = {(one.job, fault.case.id) for fault in shown for one in fault.findings if one.job in recovered}
    lasting |= {(one.job, case) for fault in shown for one in fault.context for case in fault.case.explains}
    earlier = [
        Fault(fault.case, gone, fault.symptoms)
        for fault in (fold([finding for finding in findings if finding in over], jobs, catalog) if over else ())
        if (gone := [one for one in fault.findings if (one.job, fault.case.id) not in lasting])
    ]
    faults = [fault for fault in present if fault.case.kind != "harmless"]
    troubled = {job for fault in faults for job in fault.job_set}
    # "It only has to wait" is not said of a job that has a fault.
    harmless = [
        Fault(fault.case, kept, fault.symptoms)
        for fault in present
        if fault.case.kind == "harmless" and fault.best.is_confident
        if (kept := [one for one in fault.findings if not (one.observation and one.job in troubled)])
    ]
    return Analysis(
        examination,
        findings,
        faults=faults,
        harmless=harmless,
        earlier=earlier,
        unexplained=unexplained,
    )
