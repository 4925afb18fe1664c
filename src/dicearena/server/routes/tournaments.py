"""Make, enter, run and follow a tournament."""

import time
from typing import Annotated

from fastapi import APIRouter, Path, Request, Response

from dicearena.club.tournaments import director, entries, organising, showing
from dicearena.club.tournaments.bulletin import Bulletin
from dicearena.club.tournaments.shapes import Correction, NewTournament, Tournament, TournamentList
from dicearena.server.callers import Caller, CallerIfAny, TheClub
from dicearena.server.club_limits import Use, limited

router = APIRouter(prefix="/api/tournaments")

_READ, _WRITE = [limited(Use.READ)], [limited(Use.WRITE)]
_Number = Annotated[int, Path(ge=1, le=1000)]


@router.post("", status_code=201, dependencies=[limited(Use.NEW_TOURNAMENT)])
async def create_tournament(body: NewTournament, caller: Caller, club: TheClub) -> Tournament:
    """Its maker plays only if they join."""
    return await club.read(showing.show, await club.change(organising.create, caller.id, body))


@router.get("", dependencies=_READ)
async def list_tournaments(caller: CallerIfAny, club: TheClub) -> TournamentList:
    return await club.read(showing.list_for, caller.id if caller else None)


@router.get(
    "/{tournament_id}",
    dependencies=_READ,
    response_model=Tournament,
    responses={304: {"description": "The same as the answer that `If-None-Match` names."}},
)
async def view_tournament(tournament_id: str, request: Request) -> Response:
    """The same for every caller."""
    return await _answer(request, tournament_id)


@router.delete("/{tournament_id}", status_code=204, dependencies=_WRITE)
async def delete_tournament(tournament_id: str, caller: Caller, club: TheClub) -> None:
    """For its maker, before the start."""
    await club.change(organising.delete, tournament_id, caller.id)


@router.post("/{tournament_id}/join", dependencies=_WRITE, response_model=Tournament)
async def join_tournament(
    tournament_id: str, caller: Caller, club: TheClub, request: Request
) -> Response:
    """Enter, or come back. A Swiss takes late entries until its last round is paired."""
    await club.change(entries.join, tournament_id, caller)
    return await _answer(request, tournament_id)


@router.post("/{tournament_id}/withdraw", dependencies=_WRITE, response_model=Tournament)
async def withdraw_from_tournament(
    tournament_id: str, caller: Caller, club: TheClub, request: Request
) -> Response:
    """Be paired no more. A game that is on still counts."""
    await club.change(entries.withdraw, tournament_id, caller.id)
    return await _answer(request, tournament_id)


@router.post("/{tournament_id}/start", dependencies=_WRITE, response_model=Tournament)
async def start_tournament(
    tournament_id: str, caller: Caller, club: TheClub, request: Request
) -> Response:
    """For its maker. The answer has the first round, and later rounds start by themselves."""
    await club.change(organising.start, tournament_id, caller.id, time.time())
    await director.begin_round(club, tournament_id, time.time())
    return await _answer(request, tournament_id)


@router.post("/{tournament_id}/finish", dependencies=_WRITE, response_model=Tournament)
async def finish_tournament(
    tournament_id: str, caller: Caller, club: TheClub, request: Request
) -> Response:
    """For its maker: no further round is paired."""
    await club.change(organising.finish, tournament_id, caller.id)
    return await _answer(request, tournament_id)


@router.delete("/{tournament_id}/players/{player}", dependencies=_WRITE, response_model=Tournament)
async def remove_from_tournament(
    tournament_id: str, player: str, caller: Caller, club: TheClub, request: Request
) -> Response:
    """For its maker. The player loses their rank, and cannot come back."""
    await club.change(organising.remove, tournament_id, caller.id, player)
    return await _answer(request, tournament_id)


@router.put(
    "/{tournament_id}/pairings/{round}/{board}", dependencies=_WRITE, response_model=Tournament
)
async def correct_result(
    tournament_id: str,
    round: _Number,
    board: _Number,
    body: Correction,
    caller: Caller,
    club: TheClub,
    request: Request,
) -> Response:
    """For its maker, unless the game is on. Ratings stay as played."""
    await club.change(organising.correct, tournament_id, caller.id, round, board, body.result)
    return await _answer(request, tournament_id)


@router.get(
    "/{tournament_id}/standings.csv",
    dependencies=[limited(Use.EXPORT)],
    response_class=Response,
    responses={200: {"content": {"text/csv": {}}}},
)
async def export_standings(tournament_id: str, club: TheClub) -> Response:
    text = await club.read(showing.standings_csv, tournament_id)
    headers = {"Content-Disposition": 'attachment; filename="standings.csv"'}
    return Response(text, headers=headers, media_type="text/csv")


async def _answer(request: Request, tournament_id: str) -> Response:
    bulletin: Bulletin = request.app.state.bulletin
    edition = await bulletin.latest(tournament_id)
    headers = {
        "ETag": edition.etag,
        "Cache-Control": "private, no-cache",
        "Vary": "Accept-Encoding",
    }
    if request.method == "GET" and request.headers.get("If-None-Match") == edition.etag:
        return Response(status_code=304, headers=headers)
    if "gzip" in request.headers.get("Accept-Encoding", ""):
        headers["Content-Encoding"] = "gzip"
        return Response(edition.gzipped, headers=headers, media_type="application/json")
    return Response(edition.json, headers=headers, media_type="application/json")
