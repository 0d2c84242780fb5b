"""The server's JSON API: in this process, and for many clients over loopback."""

import json
from concurrent.futures import ThreadPoolExecutor

import httpx
import pytest
import shop
from starlette.applications import Starlette
from starlette.routing import Mount
from starlette.testclient import TestClient

import lfdsl
from lfdsl.web import create_app

HERE = "http://localhost"


@pytest.fixture(scope="module")
def database(tmp_path_factory):
    with shop.connect(tmp_path_factory.mktemp("shop")) as connected:
        yield connected


def client_for(database, **options):
    return TestClient(create_app(database, **({"parameters": {"tenant": 1}} | options)), HERE)


def start(client, root="", **options):
    return f"{root}/api/dialogues/{client.post(f'{root}/api/dialogues', **options).json()['id']}"


def test_a_dialogue_with_a_choice_pages_and_details(database):
    client = client_for(database, rows=3)
    opened = client.post("/api/dialogues").json()
    assert opened["examples"][0] == "items under 50"
    assert len(opened["id"]) >= 32
    at = f"/api/dialogues/{opened['id']}"
    first = client.post(f"{at}/say", json={"text": "items"}).json()
    assert (len(first["rows"]), first["cut"], first["grouped"]) == (3, True, False)
    assert len(client.post(f"{at}/rows", json={"offset": 3}).json()["rows"]) == 1
    assert len(client.post(f"{at}/say", json={"text": "items in orange"}).json()["choices"]) == 2
    chosen = client.post(f"{at}/choose", json={"choice": 0}).json()
    assert (len(chosen["rows"]), chosen["problem"]) == (1, None)
    details = client.get(f"{at}/details").json()
    assert details["lf"] == chosen["lf"]
    assert "SELECT" in details["sql"]
    assert "orange" in details["derivation"]
    found = client.post(f"{at}/complete", json={"prefix": "items in r"}).json()["completions"]
    assert found[0]["text"].startswith("items in red")
    assert client.post(f"{at}/say", json={"text": "items by colour"}).json()["grouped"]
    assert client.delete(at).status_code == 204
    assert client.post(f"{at}/say", json={"text": "items"}).status_code == 404


def test_a_grammar_is_served_without_a_database():
    client = TestClient(create_app(lfdsl.loads("start NP\nboston :- NP : BOS:city")), HERE)
    at = start(client)
    assert client.post(f"{at}/say", json={"text": "Boston"}).json()["restated"] == "boston"
    assert client.post(f"{at}/rows", json={"offset": 0}).status_code == 400


@pytest.mark.parametrize(
    ("headers", "status"),
    [
        ({"Host": "localhost:8000", "Origin": "http://localhost:8000"}, 201),
        ({"Host": "[::1]:8000"}, 201),
        ({"Host": "other.example"}, 403),
        ({"Host": "localhost.other.example"}, 403),
        ({"Origin": "http://other.example"}, 403),
        ({"Origin": "http://localhost:9"}, 403),
        ({"Origin": "null"}, 403),
        ({"Origin": "http://["}, 403),
    ],
)
def test_other_sites_are_refused(database, headers, status):
    assert client_for(database).post("/api/dialogues", headers=headers).status_code == status


@pytest.mark.parametrize(
    ("action", "body", "status"),
    [
        ("say", b'{"text": 3}', 400),
        ("say", b'["text"]', 400),
        ("say", b"\xff", 400),
        ("say", b'{"text": "\\ud800"}', 400),
        ("say", b"[" * 9000, 400),
        ("say", b" " * 10_001, 413),
        ("choose", b'{"choice": 0}', 400),
        ("choose", b'{"choice": true}', 400),
        ("rows", b'{"offset": -1}', 400),
    ],
    ids=lambda value: str(value)[:20],
)
def test_a_bad_request_gets_a_message(database, action, body, status):
    client, headers = client_for(database), {"Content-Type": "application/json"}
    response = client.post(f"{start(client)}/{action}", content=body, headers=headers)
    assert (response.status_code, list(response.json())) == (status, ["error"])


def test_the_least_recent_dialogue_ends_at_the_limit_and_is_logged(database, tmp_path):
    log = tmp_path / "log.jsonl"
    with client_for(database, dialogues=2, log=log) as client:
        old, kept = start(client), start(client)
        client.post(f"{old}/say", json={"text": "items in orange"})
        client.post(f"{old}/choose", json={"choice": 0})
        client.post(f"{kept}/say", json={"text": "items"})
        start(client)
        assert [client.get(f"{at}/details").status_code for at in (old, kept)] == [404, 200]
    turns = [json.loads(line)["turns"][0] for line in log.read_text("utf-8").splitlines()]
    assert [(t["text"], "chosen" in t) for t in turns] == [
        ("items in orange", True),
        ("items", False),
    ]


def test_mounted_it_takes_each_tenant_from_the_application(database):
    inner = create_app(database, parameters=lambda request: {"tenant": request.headers["tenant"]})
    client = TestClient(Starlette(routes=[Mount("/ask", inner)]), HERE)
    assert "page.js" in client.get("/ask/").text
    at = start(client, "/ask", headers={"tenant": "2"})
    said = [
        client.post(f"{at}/say", json={"text": "items"}, headers={"tenant": tenant})
        for tenant in "21"
    ]
    assert said[0].json()["rows"] == [["lantern", 40], ["samovar", 80]]
    assert said[1].status_code == 404


def test_fifty_clients_at_once_get_their_own_answers(server):
    with httpx.Client(base_url=server, trust_env=False, timeout=60) as client:

        def converse(number):
            at = start(client)
            client.post(f"{at}/say", json={"text": f"items over {number}"})
            return client.post(f"{at}/say", json={"text": "in red"}).json()

        with ThreadPoolExecutor(50) as pool:
            replies = list(pool.map(converse, range(50)))
    red = [item[5] for item in shop.ITEMS if item[3] == "red"]
    for number, reply in enumerate(replies):
        assert reply["restated"] == f"items over {number} in red"
        assert {row[1] for row in reply["rows"]} == {price for price in red if price > number}
