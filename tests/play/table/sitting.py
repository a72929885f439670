"""Playing at the table through its real replies, as its script does."""

import json
import re

from django.test import Client

from decks.models import Deck
from play.games.models import StoredGame
from play.table.match import Match
from tests.conftest import CASES

SEED = 987_654_321_012
DECK_LIST = (CASES / "lists" / "clean.txt").read_text(encoding="utf-8")


def starter(name):
    return Deck.objects.get(starter_file=f"{name}.txt")


def start(client, deck, **choices):
    reply = client.post(
        "/play/new/", {"deck": deck.pk, "opponent": "greedy", "first": 0, "seed": SEED} | choices
    )
    assert reply.status_code == 302, reply.text
    return reply.url


def start_with_guest(host, deck, /, **joining):
    address = start(host, deck, opponent="friend")
    StoredGame.objects.update(seed=SEED)
    guest = Client()
    link = re.search(r'id="invitation" value="([^"]+)"', host.get(address).text)[1]
    assert guest.post(link, {"name": "Aki"} | joining).url == address
    return Tab(host, address), Tab(guest, address)


def whole_truth():
    game = StoredGame.objects.latest("pk")
    match = Match(game, list(game.seats.all()))
    for seat, move in game.moves:
        match.play(seat, move)
    return match


class Tab:
    def __init__(self, client, address):
        self.client, self.address, self.events = client, address, []
        self.reload()

    def reload(self):
        self.text = self.client.get(self.address).text
        self.take(json.loads(re.search(r'<script id="scene"[^>]*>(.*?)</script>', self.text)[1]))

    def take(self, scene):
        self.scene = scene
        self.events[scene["since"] :] = scene["events"]

    def receive(self, reply):
        self.text = reply.text
        if reply.status_code == 200:
            self.take(reply.json())
        return reply

    @property
    def progress(self):
        return {"since": len(self.events), "rewinds": self.scene["rewinds"]}

    def catch_up(self):
        return self.receive(self.client.get(f"{self.address}scene/", self.progress))

    def send(self, move):
        body = self.progress | {"ticket": self.scene.get("ticket", ""), "move": move}
        headers = {"X-Requested-With": "fetch"}
        return self.receive(
            self.client.post(f"{self.address}move/", body, "application/json", headers=headers)
        )

    @property
    def offers(self):
        return (self.scene.get("menu") or {"offers": []})["offers"]

    @property
    def log(self):
        return [event["text"] for event in self.events]

    def play_any(self, chance):
        plays = [offer for offer in self.offers if offer["kind"] != "pass"] or self.offers
        assert self.send(chance.choice(plays)["move"]).status_code == 200

    def play_out(self, chance):
        while "result" not in self.scene:
            self.play_any(chance)
