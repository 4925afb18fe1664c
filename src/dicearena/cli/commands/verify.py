from dataclasses import asdict

import typer

from dicearena.cli.inputs import RecordFiles, for_each_file
from dicearena.cli.output import JsonFlag, print_json
from dicearena.language import t
from dicearena.wording import sentences


def command(files: RecordFiles, as_json: JsonFlag = False) -> None:
    """Check the dice of games that a server dealt.

    The exit status is 1 if a die is wrong, or if a record has no proof.

    Example: dicearena verify friday.txt
    """
    from dicearena.tables.proof import Verdict, verify_text

    verdicts: list[Verdict] = []

    def report(name: str, data: bytes) -> None:
        verdict = verify_text(data)
        verdicts.append(verdict)
        if as_json:
            print_json(asdict(verdict))
        else:
            warning = t("Not fair.") if verdict.fair is False else ""
            print(f"{name}: {sentences(warning, verdict.reason)}")

    for_each_file(files, report)
    if not all(verdict.fair for verdict in verdicts):
        raise typer.Exit(1)
