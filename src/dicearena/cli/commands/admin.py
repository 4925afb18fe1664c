from pathlib import Path
from typing import Annotated

import typer

from dicearena.cli.admin.printing import print_done, print_file, print_rows

Database = Annotated[
    str | None,
    typer.Option(
        "--db", metavar="URL", help="As for serve: DICEARENA_DB, or SQLite in the data folder."
    ),
]
Json = Annotated[bool, typer.Option("--json", help="Print one JSON object a line.")]
Limit = Annotated[int, typer.Option(metavar="N", min=1, max=10**9, help="The most to list.")]
Part = Annotated[str, typer.Option("--name", metavar="TEXT", help="Only names that hold this.")]
Player = Annotated[str, typer.Argument(metavar="PLAYER", help="A player's id or name.")]
Table = Annotated[str, typer.Argument(metavar="TABLE", help="A table's id or link.")]
Tournament = Annotated[str, typer.Argument(metavar="TOURNAMENT", help="Its id or link.")]
Name = Annotated[str, typer.Argument(metavar="NAME", help="The new name.")]

command = typer.Typer(rich_markup_mode=None, short_help="Look after a server, while it runs.")


@command.callback()
def _admin(
    context: typer.Context,
    db: Annotated[
        str | None,
        typer.Option(metavar="URL", envvar="DICEARENA_DB", help="The server's database."),
    ] = None,
    as_json: Json = False,
) -> None:
    """Look after a server, while it runs.

    Example: dicearena admin rename "Rude Name" "Player 17"
    """
    # These two may stand before the command or after it.
    context.default_map = {name: {"db": db, "as_json": as_json} for name in _names()}


def _names() -> list[str]:
    functions = (each.callback for each in command.registered_commands if each.callback)
    return [function.__name__.replace("_", "-") for function in functions]


@command.command()
def players(
    name: Part = "", limit: Limit = 1000, db: Database = None, as_json: Json = False
) -> None:
    """List players, the newest first."""
    from dicearena.cli.admin.database import read
    from dicearena.club.moderation import lists

    print_rows(read(db, lists.list_players, name, limit), as_json, "No players.")


@command.command()
def tables(name: Part = "", limit: Limit = 50, db: Database = None, as_json: Json = False) -> None:
    """List tables, the last played first."""
    from dicearena.cli.admin.database import run
    from dicearena.club.moderation import table_tools

    print_rows(run(db, table_tools.list_tables, name, limit), as_json, "No tables.")


@command.command()
def tournaments(limit: Limit = 50, db: Database = None, as_json: Json = False) -> None:
    """List tournaments, the newest first."""
    from dicearena.cli.admin.database import read
    from dicearena.club.moderation import lists

    print_rows(read(db, lists.list_tournaments, limit), as_json, "No tournaments.")


@command.command()
def reports(db: Database = None, as_json: Json = False) -> None:
    """List reported names, the most reported first."""
    from dicearena.cli.admin.database import read
    from dicearena.club.moderation import lists

    print_rows(read(db, lists.list_reports), as_json, "No reports.")


@command.command()
def log(limit: Limit = 50, db: Database = None, as_json: Json = False) -> None:
    """Show the end of the log of activity."""
    from dicearena.cli.admin.database import read
    from dicearena.club.moderation import lists

    print_rows(read(db, lists.list_activity, limit), as_json, "Nothing has happened yet.")


@command.command()
def rename(player: Player, name: Name, db: Database = None, as_json: Json = False) -> None:
    """Rename a player, at their tables too."""
    from dicearena.cli.admin.database import run
    from dicearena.club.moderation import acts

    print_done(run(db, acts.rename, player, name), as_json, "Player {id} is now {name}.")


@command.command()
def ban(player: Player, db: Database = None, as_json: Json = False) -> None:
    """Shut a player out. They resign their games."""
    from dicearena.cli.admin.database import run
    from dicearena.club.moderation import acts

    print_done(run(db, acts.ban, player), as_json, "Banned {name} ({id}).")


@command.command()
def unban(player: Player, db: Database = None, as_json: Json = False) -> None:
    """Let a banned player back in."""
    from dicearena.cli.admin.database import run
    from dicearena.club.moderation import acts

    print_done(run(db, acts.unban, player), as_json, "{name} ({id}) may play again.")


@command.command()
def delete(player: Player, db: Database = None, as_json: Json = False) -> None:
    """Delete a player, for good."""
    from dicearena.cli.admin.database import run
    from dicearena.club.moderation import acts

    print_done(run(db, acts.delete, player), as_json, "Deleted {name} ({id}).")


@command.command()
def dismiss(player: Player, db: Database = None, as_json: Json = False) -> None:
    """Drop the reports of a name that may stay."""
    from dicearena.cli.admin.database import run
    from dicearena.club.moderation import acts

    print_done(run(db, acts.dismiss, player), as_json, "{name} ({id}) has no reports now.")


@command.command()
def rename_seat(
    table: Table,
    seat: Annotated[int, typer.Argument(metavar="SEAT", min=0, max=1, help="0 or 1.")],
    name: Name,
    db: Database = None,
    as_json: Json = False,
) -> None:
    """Rename a guest at a table and its rematches."""
    from dicearena.cli.admin.database import run
    from dicearena.club.moderation import table_tools

    done = run(db, table_tools.rename_seat, table, seat, name)
    print_done(done, as_json, "Seat {seat} is now {name}. Tables changed: {tables}.")


@command.command()
def delete_table(table: Table, db: Database = None, as_json: Json = False) -> None:
    """Delete a table, for good. Ratings stay."""
    from dicearena.cli.admin.database import run
    from dicearena.club.moderation import table_tools

    print_done(run(db, table_tools.delete_table, table), as_json, "Deleted the table {id}.")


@command.command()
def rename_tournament(
    tournament: Tournament, name: Name, db: Database = None, as_json: Json = False
) -> None:
    """Rename a tournament."""
    from dicearena.cli.admin.database import run
    from dicearena.club.moderation import acts

    done = run(db, acts.rename_tournament, tournament, name)
    print_done(done, as_json, "Tournament {id} is now {name}.")


@command.command()
def delete_tournament(tournament: Tournament, db: Database = None, as_json: Json = False) -> None:
    """Delete a tournament, for good. Its games stay."""
    from dicearena.cli.admin.database import run
    from dicearena.club.moderation import acts

    done = run(db, acts.delete_tournament, tournament)
    print_done(done, as_json, "Deleted the tournament {name} ({id}).")


@command.command()
def export(
    tournament: Annotated[
        str | None, typer.Option(metavar="ID", help="Only this tournament's games.")
    ] = None,
    db: Database = None,
    as_json: Json = False,
) -> None:
    """Print the results of players' games, as CSV."""
    from dicearena.cli.admin.database import read
    from dicearena.club.moderation import lists
    from dicearena.club.spreadsheet import write_csv

    rows = read(db, lists.list_results, tournament)
    if as_json:
        print_rows(rows, as_json, "")
    else:
        print_file(write_csv([lists.RESULT_COLUMNS, *(list(row.values()) for row in rows)]))


@command.command()
def backup(
    file: Annotated[Path, typer.Argument(metavar="FILE", help="A file that does not exist yet.")],
    db: Database = None,
    as_json: Json = False,
) -> None:
    """Copy the database as it is at one moment."""
    from dicearena.hosting.sql.existing import back_up

    back_up(db, file)
    done = {"file": str(file), "bytes": file.stat().st_size}
    print_done(done, as_json, "Wrote {file}, {bytes:,} bytes. Keep it private.")
