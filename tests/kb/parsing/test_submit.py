import pytest

from kb.parsing.submit import parse_submit

FILES = {
    "common.sub": "error = err/$(name).err\ninclude : common.sub",
    "samples.txt": "liver, 10\n\nheart 20 fast\n",
}


def read(name):
    return (name, FILES[name]) if name in FILES else None


@pytest.mark.parametrize(
    ("text", "job", "error"),
    [
        ("Error = job.$(Cluster).$(ProcId).err\nQueue 3", "12.2", "job.12.2.err"),
        ("stderr=a.err\r\nqueue\r\n", "1.0", "a.err"),
        ("# error = no\nerror = a\\\n  # why\n  b.err", "1.0", "ab.err"),
        ("error = $(stem).err\nstem = run$(Process)\nqueue 2", "1.1", "run1.err"),
        ("error = $(stem:run).err\nqueue", "1.0", "run.err"),
        ("error = a\nerror = $(error).err\nqueue", "1.0", "a.err"),
        ("error = $(nowhere).$ENV(USER).$$(Name).err\nqueue", "1.0", "$(nowhere).$ENV(USER).$$(Name).err"),
        ("error = a.err\nqueue 2\nerror = b.err\nqueue", "1.1", "a.err"),
        ("error = a.err\nqueue 2\nerror = b.err\nqueue", "1.2", "b.err"),
        ("error = $(Item).err\nqueue in (a, b c)", "1.2", "c.err"),
        ("error = $(x).$(Step).err\nqueue 2 x in a b", "1.3", "b.1.err"),
        ("error = $(x)-$(y).err\nqueue x,y from (\n a 1\n b, 2\n)", "1.1", "b-2.err"),
        ("error = $(x)-$(y).err\nqueue x, y from samples.txt", "1.1", "heart-20 fast.err"),
        ("error = $(x).err\nqueue x from samples.txt", "1.0", "liver, 10.err"),
        ("error = $Fn(x).err\nqueue x in (data/a.csv)", "1.0", "a.err"),
        ("x = old\nerror = $(x).err\nqueue x matching *.csv", "1.0", "$(x).err"),
        ("error = $(x).err\nqueue x from samples.txt |", "1.0", "$(x).err"),
        ("error = $(x).err\nqueue x in [1:] (a b)", "1.0", "$(x).err"),
        ("name = a\ninclude : common.sub\nqueue", "1.0", "err/a.err"),
        ("include : common.sub |\nqueue", "1.0", None),
        ("if defined x\nerror = a\nelif false\nerror = b\nelse\nerror = c\nendif\nqueue", "1.0", "c"),
        ("x = 1\nif defined x\nerror = a\nelse\nerror = c\nendif\nqueue", "1.0", "a"),
        ("note @=end\nerror = inside\n@end\nqueue", "1.0", None),
        ("queue\nerror = late.err", "1.0", None),
    ],
)
def test_a_command_has_the_value_that_condor_submit_gives_it(text, job, error):
    assert parse_submit(text, read=read).describe(job).value("error") == error


def test_a_command_knows_its_file_and_line():
    description = parse_submit("\nlog = a.log\ninclude : common.sub\nqueue", "job.sub", read).describe()
    assert description.command("log")[2:] == ("job.sub", 2)
    assert description.command("error")[2:] == ("common.sub", 1)


def test_macros_that_multiply_themselves_end():
    text = "a = " + "$(a)$(b)" * 50 + "\nb = " + "$(a)" * 50 + "\nerror = $(a)"
    assert len(parse_submit(text).describe().value("error")) <= 100_000
