from dicearena.cli.inputs import RecordFiles, for_each_record
from dicearena.cli.output import JsonFlag, print_json
from dicearena.records import HighDiceRecord, Record
from dicearena.records.wording import describe_result


def command(files: RecordFiles, as_json: JsonFlag = False) -> None:
    """Replay records, and print the scores and the winner.

    Example: dicearena score friday.txt
    """

    def report(name: str, record: Record) -> None:
        if as_json:
            print_json(_summary(record))
        else:
            print(f"{name}: {describe_result(record)}")

    for_each_record(files, report)


def _summary(record: Record) -> dict[str, object]:
    summary: dict[str, object] = {
        "game": record.game,
        "players": record.players,
        "scores": record.scores,
        "over": record.over,
        "winner": record.winner,
    }
    if isinstance(record, HighDiceRecord):
        summary["lines"] = [hand.line for hand in record.state.hands]
    return summary
