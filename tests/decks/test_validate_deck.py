import json

from tests.conftest import CASES
from tests.decks.building import LEGAL_LIST


def validate(site, *files, **options):
    finished = site.run("validate_deck", *files, "--json", **options)
    return finished.returncode, [json.loads(line) for line in finished.stdout.splitlines()], finished.stderr


def test_every_verdict_case_gives_its_answer(site, tmp_path):
    cases = [json.loads(line) for line in (CASES / "verdicts.jsonl").read_text(encoding="utf-8").splitlines()]
    files = [tmp_path / f"{index}.txt" for index in range(len(cases))]
    for file, case in zip(files, cases, strict=True):
        file.write_text(case["text"], encoding="utf-8")
    status, verdicts, _ = validate(site, *files)
    assert status == 1
    assert [
        (sorted(problem["code"] for problem in each["problems"]), each["legal"]) for each in verdicts
    ] == [(case["problems"], not case["problems"]) for case in cases]


def test_every_list_case_is_legal_and_so_is_standard_input(site):
    status, verdicts, _ = validate(site, *(CASES / "lists").iterdir(), "-", text_in=LEGAL_LIST)
    assert (status, [each["legal"] for each in verdicts]) == (0, [True] * 6)


def test_an_unreadable_file_is_named_and_the_others_are_still_judged(site, tmp_path):
    broken = tmp_path / "broken.txt"
    broken.write_text("[Battle]\n-1 T-010")
    status, verdicts, errors = validate(site, broken, tmp_path / "absent.txt", CASES / "lists" / "clean.txt")
    assert status == 2
    assert verdicts[0] == {
        "error": f"{broken}: Line 2: The count must be a whole number from 0 to 99, not -1."
    }
    assert verdicts[0]["error"] in errors
    assert "absent.txt" in verdicts[1]["error"]
    assert verdicts[2]["legal"] is True


def test_without_json_the_verdict_is_in_words(site):
    finished = site.run("validate_deck", "-", text_in="T-001\n2 T-024")
    assert finished.stdout.splitlines() == [
        "-: Not legal",
        "  - The battle deck has 2 of its 40 cards: add 38.",
        "  - Advice: No flight card starts an aerial battle, so you can never attack with Swallow's Turn.",
    ]
