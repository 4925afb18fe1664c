from dataclasses import asdict
from typing import Annotated

import typer

from dicearena.cli.commands.odds import SkillOption
from dicearena.cli.inputs import RecordFiles, for_each_record
from dicearena.cli.output import JsonFlag, print_json
from dicearena.records import Record


def command(
    files: RecordFiles,
    every_move: Annotated[
        bool, typer.Option("--moves", help="List every move, not only the deciding ones.")
    ] = False,
    skill: SkillOption = (0.5, 0.5),
    as_json: JsonFlag = False,
) -> None:
    """Was it the dice or me? Tell a game's luck from its mistakes.

    Example: dicearena review friday.txt
    """
    from dicearena.highdice.odds.skill import check_skill
    from dicearena.reviews import review_record

    check_skill(skill)

    def report(name: str, record: Record) -> None:
        review = review_record(record, skill)
        if as_json:
            print_json(asdict(review))
        else:
            from dicearena.cli.review_page import print_review

            print_review(name, record, review, every_move)

    for_each_record(files, report)
