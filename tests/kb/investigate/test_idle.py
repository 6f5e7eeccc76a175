"""What is asked of the pool for idle jobs."""

from tests.kb.detect.ads import job, slot
from tests.kb.investigate.folders import write

CLOSED = "".join(slot(f"node{number}", Start="IsOpen", IsOpen="false") for number in range(51))


def test_a_large_pool_is_asked_for_the_attributes_that_matching_needs(why, tools, tmp_path):
    write(tmp_path, {"some": CLOSED, "all": CLOSED + slot("last", Start="IsOpen", IsOpen="true")})
    status = f'case "$*" in *-limit*) cat {tmp_path}/some;; *,IsOpen,*) cat {tmp_path}/all;; esac'
    tools({"condor_status": status}, condor_q=job())
    answer = why({}, "7.0")
    assert answer.verdict == "clean"
    assert "52 slots, 1 would accept" in answer.harmless[0].cause


def test_part_of_a_pool_is_not_taken_for_all_of_it(why, tools, tmp_path):
    write(tmp_path, {"some": CLOSED})
    tools({"condor_status": f'case "$*" in *-limit*) cat {tmp_path}/some;; *) exit 1;; esac'}, condor_q=job())
    answer = why({}, "7.0")
    assert answer.matches == []
    assert any("condor_status" in each.file for each in answer.skipped)
