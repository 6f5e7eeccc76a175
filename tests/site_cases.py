"""Made-up site cases for the tests of curation and storage."""

from kb.model.case import parse_case

SIGNATURE = "Quorum ledger rejected the turnstile voucher: cannot reconcile epoch"
LOG = f"03/04/26 10:11:12 (pid:77) {SIGNATURE}\n"
FIELDS = {
    "id": "voucher-rejected",
    "title": "The ledger rejected a voucher",
    "cause": "The epoch is stale.",
    "fix": ["Renew the voucher."],
    "signatures": [SIGNATURE],
}


def voucher(**changes):
    return parse_case(FIELDS | changes)
