"""Reach into the worker that hosts a page's games."""

import json

_ASK = """([method, table, token, json]) => new Promise(done => {
    const [post, number] = [self.postMessage, -Date.now()];
    self.postMessage = message => {
        if (message.number !== number) return post.call(self, message);
        self.postMessage = post;
        done(JSON.parse(message.json));
    };
    dicearena.device.ask(number, method, table, token, new TextEncoder().encode(json));
})"""
_STARTED = """async () => {
    while (!self.dicearena) await new Promise(wake => setTimeout(wake, 20));
}"""


class Worker:
    """The page's newest worker, once Python has started in it."""

    def __init__(self, page):
        self.script = page.workers[-1] if page.workers else page.wait_for_event("worker")
        self.script.evaluate(_STARTED)

    def ask(self, method, table="", token="", body=None):
        """The answer to a method of the transport. Text is sent as it is."""
        text = body if isinstance(body, str) else json.dumps(body)
        reply = self.script.evaluate(_ASK, [method, table, token, text])
        assert "answer" in reply, reply
        return reply["answer"]

    def python(self, code):
        """The value of the last line. The code may await."""
        return self.script.evaluate("code => dicearena.python.pyodide.runPythonAsync(code)", code)
