"""Why an idle job does not run, from its ad and the slots' ads."""

import pytest

from kb.analyze import diagnose
from kb.detect import evaluator
from kb.layers import CaseLayers
from kb.model.document import Document
from kb.parsing.facts import DAEMON_ADS, LIMITS_IN_USE, NEGOTIATOR_LIMITS, NO_SLOTS
from tests.kb.detect.ads import BASE, NOW, SUBMITTED, ad, job, slot

GPU = {"GPUs": 0, "TotalSlotGPUs": 1, "AvailableGPUs": "{  }", "GPUs_GPU_a1": '[ Capability = 7.5; DeviceName = "T4" ]'}
WANTS_GPU = "countMatches(MY.RequireGPUs,TARGET.AvailableGPUs) >= RequestGPUs"
DEDICATED = '"DedicatedScheduler@ap.example.org"'
PARALLEL = {"JobUniverse": 11, "MinHosts": 6, "Scheduler": DEDICATED}
RAN_ON_NODE2 = {"LastRemoteHost": '"slot1_1@node2.example.org"', "EnteredCurrentStatus": NOW - 60}
DEFERRED = "(time() + 300) >= DeferralTime && time() < (DeferralTime + 60)"
SCHEDD = ad(MyType='"Scheduler"', Name='"ap.example.org"', MaxJobsRunning=200, TotalRunningJobs=10)
DAEMONS = SCHEDD + ad(MyType='"Negotiator"', Name='"cm.example.org"')


@pytest.fixture(scope="module")
def ask(tmp_path_factory):
    catalog = CaseLayers(tmp_path_factory.mktemp("idle") / "unused.db").current()

    def answer(jobs, slots=None, **facts):
        documents = [Document("queue", jobs), *([Document("slots", slots)] if slots else [])]
        names = {"daemons": DAEMON_ADS, "limits": NEGOTIATOR_LIMITS, "used": LIMITS_IN_USE, "no_slots": NO_SLOTS}
        return diagnose([*documents, *(Document(names[key], text, "facts") for key, text in facts.items())], catalog, 9)

    return answer


NEVER = {
    "memory": (job(RequestMemory=204800), slot() + slot("node2", 65536), "request-memory", "200 GB", "has 65536 MB"),
    "memory in bytes": (job(RequestMemory=2**31), slot(), "request-memory", "request_memory = 2048MB"),
    "memory in KB": (job(RequestMemory=2**22), slot(), "request-memory", "request_memory = 4096MB"),
    "memory that grew": (job(RequestMemory="Used * 2", Used=5000), slot(), "request-memory", "asks for 10000 MB"),
    "largest that suits": (
        job("OpSysMajorVer == 9", RequestMemory=99999),
        slot() + slot("node2", 65536, OpSysMajorVer=8),
        "request-memory",
        "has 8192 MB",
    ),
    "disk, checked by the slot": (job(RequestDisk=2**29), slot(), "request-disk", "512 GB", "5242880 KiB, or 5 GB"),
    "cores": (job(RequestCpus=64), slot(cpus=48), "request-cpus", "RequestCpus = 64", "48 cores"),
    "no GPUs": (job("TARGET.GPUs >= RequestGPUs", RequestGPUs=1), slot(), "request-gpus", "no GPUs at all"),
    "older GPUs": (
        job(WANTS_GPU, RequestGPUs=1, RequireGPUs="Capability >= 9.0"),
        slot(**GPU),
        "request-gpus",
        'DeviceName="T4" Capability=7.5 (1 GPU)',
    ),
    "release": (job("OpSysMajorVer == 7"), slot() + slot("node2"), "platform", "OpSysMajorVer = 9 (2 slots)"),
    "runtime": (job("TARGET.HasDocker"), slot(HasSingularity="true"), "container-runtime", "HasSingularity = true"),
    "short host name": (job('Machine == "node1"'), slot(), "named-machine", 'say "node1.example.org"'),
    "no GPU wanted": (job("TotalGPUs == 0"), slot(TotalGPUs=2), "requirements-match", "TotalGPUs = 2"),
    "small node wanted": (job("TARGET.Memory < 1000"), slot(), "requirements-match", "Memory = 8192"),
    "node avoided": (job('Machine != "node1.example.org"'), slot(), "requirements-match"),
    "runtime avoided": (job("!HasDocker"), slot(HasDocker="true"), "requirements-match", "HasDocker = true"),
    "some GPU wanted": (job("TARGET.GPUs != 0"), slot(), "request-gpus"),
    "old release wanted": (job("OpSysMajorVer <= 7"), slot(), "platform"),
    "runtime absent": (job("HasDocker =!= undefined"), slot(), "container-runtime"),
    "misspelt value": (job('Site == "Madisno"'), slot(Site='"Madison"'), "requirements-match", 'say "Madison"'),
    "unquoted value": (job("Site == Madison"), slot(Site='"Madison"'), "requirements-match", 'say "Madison"'),
    "misspelt attribute": (job("HasSovler"), slot(HasSolver="true"), "requirement-names", "is `HasSolver`"),
    "misspelt request": (
        job("TARGET.cpu >= Requestcpu", Requestcpu=2),
        slot(),
        "submit-command-misspelt",
        "`request_cpus` is",
    ),
    "clause behind a name": (job("Mine", Mine="Arch =!= undefined && Rack == 4"), slot(Rack=2), "req", "`Rack == 4`"),
    "conflict": (
        job("HasSolver", RequestMemory=9000),
        slot(HasSolver="true") + slot("node2", 65536),
        "requirements-conflict",
        "both `HasSolver` and `TARGET.Memory >= RequestMemory`",
        "They have Memory = 8192",
    ),
    "policy": (
        job(),
        slot(Start='IsWell && (TARGET.Project =?= "tides")', IsWell="true"),
        "machines-refuse-job",
        'is `TARGET.Project =?= "tides"`',
        "does not set Project",
    ),
    "policy of the only large slot": (
        job(RequestCpus=32),
        slot() + slot("node2", cpus=64, Start="WantBig =?= true"),
        "machines-refuse-job",
        "slot1@node2.example.org",
    ),
    "slip in an opt-in": (job(WantBgi="true"), slot(Start="WantBig"), "machines-refuse-job", "sets `WantBgi`"),
    "health check": (job(), slot(Start="IsWell", IsWell="false"), "matching-slots-closed", "IsWell = false"),
    "draining": (job(), slot(Requirements="false", State='"Drained"'), "matching-slots-closed", "Drained"),
    "not dedicated": (job(**PARALLEL), slot(), "parallel-job", "machine_count = 6", "room for 0"),
    "too few dedicated": (job(**PARALLEL), slot(DedicatedScheduler=DEDICATED), "parallel-job", "room for 4"),
    "node gone": (job("HasSolver", **RAN_ON_NODE2), slot(), "only-matching-node-lost", "node2.example.org"),
    "dead node still listed": (
        job("HasSolver", VacateReasonCode=1008, **RAN_ON_NODE2),
        slot() + slot("node2", HasSolver="true", LastHeardFrom=NOW - 600),
        "only-matching-node-lost",
        "node2.example.org",
    ),
    "outgrew a node that left": (job(RequestMemory=9000, **RAN_ON_NODE2), slot(), "request-memory", "9000 MB"),
    "too early": (job(DEFERRED, DeferralTime=NOW + 9000), slot(), "job-waits-for-deferral", str(NOW + 9000)),
    "too late": (job(DEFERRED, DeferralTime=NOW - 9000), slot(), "job-outside-deferral", "time() < "),
}


@pytest.mark.parametrize("row", NEVER.values(), ids=NEVER)
def test_the_one_answer_names_what_stands_in_the_way(ask, row):
    jobs, slots, case, *words = row
    answer = ask(jobs, slots)
    [match] = answer.matches
    assert (answer.verdict, match.id[: len(case)], match.jobs, answer.harmless) == ("match", case, ["7.0"], [])
    assert [each for each in words if each not in match.cause] == []


WAITS = {
    "full machine": (job(RequestMemory=8192, LastRejMatchReason='"no match found"'), slot()),
    "GPU in use": (job(WANTS_GPU, RequestGPUs=1, RequireGPUs="Capability >= 7.0"), slot(**GPU)),
    "one alternative": (job("HasSolver =?= true || OpSysMajorVer == 9"), slot()),
    "one open slot": (job(), slot(Start="false") + slot("node2")),
    "HTCondor's own functions": (job('stringListMember("b", split(TARGET.Tags, ";")[0])'), slot(Tags='"a,b;c"')),
    "backslash": (job(r'regexp("node\d\.", Machine)'), slot()),
    "enough dedicated": (job(**PARALLEL), slot(cpus=8, DedicatedScheduler=DEDICATED)),
    "node is back": (job(VacateReasonCode=1008, **RAN_ON_NODE2), slot("node2")),
}


@pytest.mark.parametrize(("jobs", "slots"), WAITS.values(), ids=WAITS)
def test_a_job_that_would_fit_has_only_to_wait(ask, jobs, slots):
    answer = ask(jobs, slots, daemons=DAEMONS)
    assert (answer.verdict, [each.id for each in answer.harmless]) == ("clean", ["job-only-has-to-wait"])
    assert answer.skipped == []


def account(name, **attributes):
    return DAEMONS + ad(MyType='"Accounting"', Name=f'"{name}"', WeightedResourcesUsed=40.0, **attributes)


GROUP = job(AccountingGroup='"group_a.ada"')
SOLVER = job(ConcurrencyLimits='"solver"')
LIMITED = {"ConcurrencyLimits": '"disk,solver:2"', "LastRejMatchReason": '"concurrency limit solver reached"'}


@pytest.mark.parametrize(
    ("jobs", "facts", "case", "words"),
    [
        (job(), {"daemons": DAEMONS.replace("= 10", "= 200")}, "max-jobs-running-reached", "is 200"),
        (job(), {"daemons": SCHEDD}, "negotiator-missing", "no negotiator"),
        (job(), {"daemons": account("ada@example.org", Ceiling=40)}, "user-ceiling-reached", "40 cores"),
        (job(), {"daemons": account("ada@example.org", Ceiling=-1)}, None, ""),
        (GROUP, {"daemons": account("group_a", EffectiveQuota=40, SurplusPolicy='"no"')}, "group-quota-used-up", "40"),
        (GROUP, {"daemons": account("group_a", EffectiveQuota=41, SurplusPolicy='"no"')}, None, ""),
        (GROUP, {"daemons": account("group_a", EffectiveQuota=40, SurplusPolicy='"byquota"')}, None, ""),
        (job(**LIMITED), {"limits": "SOLVER_LIMIT = 1\n"}, "concurrency-limit-reached", "needs 2 of it"),
        (
            SOLVER,
            {"limits": "SOLVER_LIMIT = 3\n", "used": "solver\ndisk,solver:2\n"},
            "concurrency-limit-reached",
            "hold 3",
        ),
        (SOLVER, {"limits": "SOLVER_LIMIT = 4\n", "used": "solver\ndisk,solver:2\n"}, None, ""),
    ],
)
def test_a_limit_counts_only_when_it_is_used_up(ask, jobs, facts, case, words):
    answer = ask(jobs, slot(), **facts)
    assert [(match.id, words in match.cause) for match in answer.matches] == ([(case, True)] if case else [])


def test_an_empty_pool_is_named(ask):
    assert [match.id for match in ask(job(), no_slots="").matches] == ["analysis-sees-no-machines"]


def test_a_job_on_the_access_point_is_not_held_against_the_slots(ask):
    assert ask(job(JobUniverse=12, RequestMemory=99999), slot()).matches == []


def test_evidence_is_the_deciding_clause_and_both_figures(ask):
    [match] = ask(job(RequestMemory=204800), slot()).matches
    assert [(each.file, each.text) for each in match.evidence] == [
        ("queue", "Requirements = [...] TARGET.Memory >= RequestMemory [...]"),
        ("queue", "RequestMemory = 204800"),
        ("slots", "TotalSlotMemory = 8192"),
    ]


def test_alike_jobs_and_slots_are_evaluated_once(ask, monkeypatch):
    sizes = []
    original = evaluator._Process.ask
    monkeypatch.setattr(evaluator._Process, "ask", lambda own, r: sizes.append(len(r["pairs"])) or original(own, r))
    jobs = [job(ProcId=proc, RequestMemory=99999 if proc % 2 else 1, AutoClusterId=proc % 2) for proc in range(200)]
    brief = [each.replace(f"Requirements = {BASE}\n", "") for each in jobs[100:]]
    answer = ask("".join(jobs[:100] + brief), "".join(slot(f"node{number}") for number in range(200)))
    assert [len(each.jobs) for each in (*answer.matches, *answer.harmless)] == [100, 100]
    assert sum(sizes) < 15


def test_a_requirement_that_cannot_be_read_is_skipped_and_other_jobs_are_answered(ask):
    answer = ask(job("Memory >") + job(ClusterId=8, RequestCpus=99), slot())
    assert [match.jobs for match in answer.matches] == [["8.0"]]
    assert [each.file for each in answer.skipped] == ["the requirements of job 7.0"]


def test_a_log_alone_says_that_the_job_has_not_started(ask):
    answer = ask(SUBMITTED)
    assert (answer.verdict, [each.id for each in answer.harmless]) == ("clean", ["job-not-started-yet"])


def analysis(cluster, *rows, rejected=9, willing=0, ending=""):
    table = "".join(f"{row}\n" for row in rows)
    return f"""The Requirements expression for job {cluster}.000 reduces to these conditions:

        Slots
Step   Matched  Condition
----- --------- ---------
{table}
{cluster:03}.000:  Run analysis summary ignoring user priority.  Of 9 slots on 9 machines,
      {rejected} slots are rejected by your job's requirements
      0 slots reject your job because of their own requirements
      {willing} slots match and are willing to run your job

{ending}
"""


ARCH = '[0]  9  TARGET.Arch == "X86_64"'


@pytest.mark.parametrize(
    ("rows", "case", "line"),
    [
        (["[1]  0  TARGET.memroy >= Requestmemroy"], "submit-command-misspelt", 0),
        (["[1]  0  Rack == 4"], "requirements-match-nothing", 0),
        (["[1]  0  OpSysMajorVersion == 9", "[2]  0  [0] && [1]"], "requirements-match-nothing", 0),
        (["[1]  0  OpSysMajroVer == 9"], "requirement-names-unknown-attribute", 0),
        (
            ["[1]  0  TARGET.HasDocker", "[2]  9  Rack", "[3]  9  [1] || [2]", "[4]  0  TARGET.Cpus >= 9"],
            "request-cpus",
            3,
        ),
        (["[1]  4  HasSolver", "[2]  5  Rack == 4", "[3]  0  [1] && [2]"], "requirements-conflict", 2),
    ],
)
def test_a_pasted_analysis_gets_its_deciding_line(ask, rows, case, line):
    [match] = ask(analysis(7, ARCH, *rows)).matches
    assert (match.id[: len(case)], match.jobs) == (case, ["7.0"])
    assert rows[line] in [each.text for each in match.evidence[:2]]
    assert "7.0" in match.cause


def test_each_job_of_a_pasted_analysis_gets_its_own_cause(ask):
    text = analysis(7, ARCH, "[1]  0  TARGET.HasDocker") + analysis(8, ARCH, "[1]  0  Rack == 4")
    assert {match.id: match.jobs for match in ask(text).matches} == {
        "container-runtime-matches-nothing": ["7.0"],
        "requirements-match-nothing": ["8.0"],
    }


def test_an_analysis_with_willing_slots_is_never_unknown(ask):
    waiting = ask(analysis(7, ARCH, rejected=4, willing=5))
    assert (waiting.verdict, waiting.matches[0].id) == ("possible", "job-not-yet-negotiated")
    running = ask(analysis(7, ARCH, "[1]  0  TARGET.Memory >= RequestMemory", ending="007.000:  Job is running."))
    assert (running.verdict, running.harmless[0].id) == ("clean", "job-is-not-waiting")


@pytest.mark.parametrize(("total", "verdict"), [(9, "match"), (10, "unknown")])
def test_the_slots_that_fit_all_refuse_only_if_the_counts_add_up(ask, total, verdict):
    answer = ask(
        f"007.000:  Run analysis summary ignoring user priority.  Of {total} machines,\n"
        "     6 are rejected by your job's requirements\n"
        "     3 reject your job because of their own requirements\n"
    )
    assert answer.verdict == verdict
    assert verdict == "unknown" or answer.matches[0].id == "machines-refuse-job"


@pytest.mark.parametrize("willing", [0, 5])
def test_a_row_that_is_one_side_of_an_alternative_is_not_blamed(ask, willing):
    rows = ["[1]  0  TARGET.FileSystemDomain == MY.FileSystemDomain", "[2]  9  TARGET.HasFileTransfer"]
    text = analysis(7, ARCH, *rows, "[3]  9  [1] || [2]", rejected=0, willing=willing)
    assert "filesystem-domain-matches-nothing" not in [match.id for match in ask(text).matches]
    assert ask(analysis(7, ARCH, rows[0])).matches[0].id == "filesystem-domain-matches-nothing"


@pytest.mark.parametrize("busy", ["", "      2 slots match but are serving other users"])
def test_nor_is_it_blamed_beside_a_row_that_decides(ask, busy):
    rows = ["[1]  0  TARGET.HasDocker", "[2]  9  TARGET.HasSolver", "[3]  9  [1] || [2]", "[4]  0  Rack == 4"]
    assert "container-runtime-matches-nothing" not in [
        match.id for match in ask(analysis(7, ARCH, *rows, ending=busy)).matches
    ]


def test_the_ads_overrule_an_analysis_that_counts_only_what_is_free(ask):
    assert ask(job() + analysis(7, ARCH, "[1]  0  TARGET.Memory >= RequestMemory"), slot()).verdict == "clean"


def test_the_event_of_a_whole_cluster_is_of_no_job(ask):
    answer = ask(SUBMITTED.replace("000 (007.000", "035 (007.-01").replace("Job", "Cluster") + SUBMITTED)
    assert [each.jobs for each in answer.harmless] == [["7.0"]]


def test_the_table_of_older_versions_is_read_too(ask):
    [match] = ask(
        "    Condition                    Machines Matched    Suggestion\n"
        "1   ( TARGET.Memory >= 90000 )   0                   MODIFY TO 4096\n"
        '2   ( TARGET.Arch == "X86_64" )  12\n'
    ).matches
    assert (match.id, "`TARGET.Memory >= 90000`" in match.cause) == ("request-memory-matches-nothing", True)
