"""Playing R@nking Battle through its pages' own requests."""

from django.test import Client

from play.games.models import StoredGame


class Player:
    def __init__(self, client, address):
        self.client, self.address = client, address

    @property
    def game(self):
        return StoredGame.objects.get(pk=self.address.split("/")[2])

    def scene(self, **query):
        return self.client.get(f"{self.address}scene/", query).json()

    def send(self, move, ticket=None):
        body = {"ticket": ticket or self.scene()["ticket"], "move": move}
        headers = {"X-Requested-With": "fetch"}
        return self.client.post(f"{self.address}move/", body, "application/json", headers=headers)

    def move(self):
        """Takes the first offer, if there is one."""
        scene = self.scene()
        if scene.get("menu"):
            assert self.send(scene["menu"]["offers"][0]["move"], scene["ticket"]).status_code == 200


def start(client, *rivals, seed=1, **options):
    seats = {f"seat_{number}": rival for number, rival in enumerate(rivals, 2)}
    host = Player(client, client.post("/ranking/", {"players": len(rivals) + 1} | seats | options).url)
    StoredGame.objects.filter(pk=host.game.pk).update(seed=seed)
    return host


def join(host, name="Aoi"):
    client = Client()
    return Player(client, client.post(f"/ranking/join/{host.game.invitation}/", {"name": name}).url)


def play_until(phase, *players):
    """Until the first player must decide in that phase, or the game is over."""
    while (scene := players[0].scene())["winner"] is None and (scene["menu"] or {}).get("phase") != phase:
        next(player for player in players if player.scene()["menu"]).move()
    return scene
