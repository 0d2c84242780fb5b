"""A web service that holds a dialogue for each user, with the standard library alone.

    python examples/service.py GRAMMAR DATABASE [PORT]
    curl localhost:8000/say -d '{"user": "1", "text": "flights from boston to denver"}'

Each dialogue is a row of JSON in dialogues.sqlite, so any process can take a user's next turn.
It trusts `user` and listens on this machine only: a real service takes the user from its login.
"""

import json
import sqlite3
import sys
from contextlib import closing
from wsgiref.simple_server import make_server

import lfdsl

LARGEST_REQUEST = 10_000


def make_app(database, store):
    """A WSGI application. `database` is from `lfdsl.connect`, and `store` is a file's path."""
    with closing(sqlite3.connect(store)) as db:
        db.execute("CREATE TABLE IF NOT EXISTS dialogue (user TEXT PRIMARY KEY, state TEXT)")

    def say(user, text):
        with closing(sqlite3.connect(store)) as db, db:
            saved = db.execute("SELECT state FROM dialogue WHERE user = ?", [user]).fetchone()
            dialogue = database.restore(saved[0]) if saved else database.dialogue()
            reply = dialogue.say(text)
            db.execute("REPLACE INTO dialogue VALUES (?, ?)", [user, dialogue.to_json()])
        return reply.to_json()

    def respond(environ):
        if (environ["REQUEST_METHOD"], environ["PATH_INFO"]) != ("POST", "/say"):
            return "404 Not Found", {"error": "POST to /say"}
        try:
            length = int(environ.get("CONTENT_LENGTH") or 0)
            if not 0 <= length <= LARGEST_REQUEST:
                return "413 Content Too Large", {"error": f"send at most {LARGEST_REQUEST} bytes"}
            request = json.loads(environ["wsgi.input"].read(length))
            user, text = (request[key].encode().decode() for key in ("user", "text"))
        except (AttributeError, KeyError, RecursionError, TypeError, ValueError):
            return "400 Bad Request", {"error": 'send {"user": "...", "text": "..."}'}
        return "200 OK", say(user, text)

    def app(environ, start_response):
        status, body = respond(environ)
        start_response(status, [("Content-Type", "application/json")])
        return [json.dumps(body).encode()]

    return app


def main(grammar, source, port="8000"):
    app = make_app(lfdsl.connect(grammar, source), "dialogues.sqlite")
    with make_server("127.0.0.1", int(port), app) as server:
        print(f"http://127.0.0.1:{server.server_port}/say", flush=True)
        server.serve_forever()


if __name__ == "__main__":
    if len(sys.argv) not in (3, 4):
        sys.exit(__doc__)
    main(*sys.argv[1:])
