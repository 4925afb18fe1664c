from dataclasses import asdict
from typing import Annotated

import typer

from dicearena.cli.commands.odds import SkillOption
from dicearena.cli.inputs import RecordFiles, for_each_record
from dicearena.cli.language_option import LanguageOption, choose_language
from dicearena.cli.output import JsonFlag, print_json
from dicearena.language import speaking
from dicearena.records import Record
from dicearena.records.wording import with_shown_names


def command(
    files: RecordFiles,
    every_move: Annotated[
        bool, typer.Option("--moves", help="List every move, not only the deciding ones.")
    ] = False,
    skill: SkillOption = (0.5, 0.5),
    lang: LanguageOption = None,
    as_json: JsonFlag = False,
) -> None:
    """Was it the dice or me? Tell a game's luck from its mistakes.

    Example: dicearena review friday.txt
    """
    from dicearena.highdice.odds.skill import check_skill
    from dicearena.reviews import review_record

    def report(name: str, record: Record) -> None:
        if as_json:
            print_json(asdict(review_record(record, skill)))
        else:
            from dicearena.cli.review_page import print_review

            shown = with_shown_names(record)
            print_review(name, shown, review_record(shown, skill), every_move)

    with speaking(choose_language(lang, as_json)):
        check_skill(skill)
        for_each_record(files, report)
