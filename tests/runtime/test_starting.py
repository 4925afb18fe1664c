"""Python starts from its packs on a first visit, and from a snapshot on later ones."""

from tests.support.runtime import WEB, run_node


def test_later_visits_resume_with_chance_of_their_own():
    visits = run_node(WEB / "src" / "testing" / "pythonVisits.ts")

    calls = {name: visit["calls"] for name, visit in visits.items()}
    assert calls == {"first": ["write"], "second": [], "third": [], "damaged": ["forget", "write"]}
    assert len({value for visit in visits.values() for value in visit["chance"]}) == 8
    for visit in visits.values():
        assert visit["scores"] == visits["first"]["scores"]
        assert visit["failure"] == "DownloadError"
        loaded, totals = zip(*visit["progress"], strict=True)
        assert list(loaded) == sorted(loaded)
        assert (loaded[0], {loaded[-1]}) == (0, set(totals))
