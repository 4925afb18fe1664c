"""Play the full-screen terminal game at 80 by 24."""

from dicearena.cli.terminal.local import LocalSitting
from dicearena.cli.terminal.online import OnlineSitting
from dicearena.cli.terminal.screen import PlayApp
from dicearena.client.links import read_link
from dicearena.hosting.background import Background
from dicearena.hosting.database_host import DatabaseHost
from dicearena.language import ENGLISH, speaking
from dicearena.tables.planning import plan_table
from tests.support.hosting import in_own_loop


def on_screen(game, opponent, script, names=("[b]Ada", "Ben"), language=ENGLISH):
    """Run `script(press, sitting)`, where `press` gives the screen once the keys have acted."""

    async def run():
        async with DatabaseHost() as host:
            setup = plan_table(game, ("human", opponent), names)
            await _drive(await LocalSitting.begin(host, setup), script)

    async def run_in_language():
        with speaking(language):
            await run()

    in_own_loop(run_in_language)()


@in_own_loop
async def on_screen_at(link, script):
    background = Background()
    try:
        await _drive(await OnlineSitting.open(read_link(link), "Ben", False, background), script)
    finally:
        await background.close()


async def _drive(sitting, script):
    app = PlayApp(sitting)
    app.animation_level = "none"
    async with app.run_test(size=(80, 24)) as pilot:

        async def press(*keys):
            await pilot.press(*keys)
            await pilot.pause()
            await app.workers.wait_for_complete()
            await pilot.pause()
            return "\n".join(strip.text for strip in app.screen._compositor.render_strips())

        await script(press, sitting)
