"""Large, made-up catalogs and accounts to measure on."""

import csv
import random
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from benchmarks.installation import Installation

WORDS = {
    "火花": "Spark", "影": "Shadow", "水鏡": "Mirror", "稲妻": "Lightning", "クナイ": "Kunai", "岩": "Rock",
    "霧": "Mist", "燕": "Swallow", "雲": "Cloud", "月": "Moon", "竹": "Bamboo", "雪": "Snow", "嵐": "Storm",
    "蓮": "Lotus", "鷹": "Hawk", "狐": "Fox", "鈴": "Bell", "扇": "Fan", "滝": "Falls", "桜": "Blossom",
}  # fmt: skip
COLUMNS = "number name name_en title set rarity type color level at df dp gp_yang gp_yin icons trait".split()  # noqa: SIM905

ADD_DECKS = """
from benchmarks.made_up import add_decks
add_decks({count})
"""


def card_number(index: int) -> str:
    return f"B-{index:05}"


def card_rows(count: int) -> Iterator[dict[str, object]]:
    """Of every ten cards, the first is a character, the second a support card, and the rest battle cards."""
    chance = random.Random(count)
    for index in range(count):
        words = chance.sample(list(WORDS), 3)
        row: dict[str, object] = {
            "number": card_number(index),
            "name": "の".join(words),
            "name_en": " ".join(WORDS[word] for word in words),
            "title": "Benchmark",
            "set": f"Benchmark {index // 100 + 1}",
            "rarity": chance.choice(["C", "C", "U", "R"]),
        }
        stats = {"at": chance.randint(0, 5), "df": chance.randint(0, 5)}
        cost = {"gp_yang": chance.choice([0, 0, 1, 2]), "gp_yin": chance.choice([0, 0, 1, 2])}
        color = chance.choice(["red", "blue", "yellow"])
        if index % 10 == 0:
            yield row | stats | {"type": "character", "level": index // 10 % 5 + 1}
        elif index % 10 == 1:
            yield row | cost | {"type": "support", "color": color, "trait": "item"}
        else:
            icons = chance.choice(["", "", "heavy", "chain", "flight"])
            yield (
                row
                | stats
                | cost
                | {"type": "battle", "color": color, "dp": 1, "icons": icons, "trait": "slash"}
            )


def write_card_table(path: Path, count: int) -> Path:
    with path.open("w", encoding="utf-8", newline="") as file:
        writer = csv.DictWriter(file, COLUMNS)
        writer.writeheader()
        writer.writerows(card_rows(count))
    return path


def add_decks(count: int) -> None:
    """Gives the owner legal decks of made-up cards. Runs inside the installation."""
    from accounts.models import User
    from cards.models import Card
    from decks.models import Deck, DeckLine, Zone

    chance = random.Random(count)
    cards = Card.objects.filter(title__name="Benchmark").order_by("pk")
    ladder, battle_cards = list(cards.filter(type="character")[:5]), list(cards.filter(type="battle"))
    owner = User.objects.owner()
    lines = []
    for deck in Deck.objects.bulk_create(Deck(owner=owner, name=f"Deck {index}") for index in range(count)):
        lines += [DeckLine(deck=deck, zone=Zone.CHARACTERS, card=card, count=1) for card in ladder]
        lines += [
            DeckLine(deck=deck, zone=Zone.BATTLE, card=card, count=2)
            for card in chance.sample(battle_cards, 20)
        ]
    DeckLine.objects.bulk_create(lines)


def add_collection() -> None:
    """Gives the owner some copies of four in five printings. Runs inside the installation."""
    from accounts.models import User
    from cards.collection.models import Holding
    from cards.models import Printing

    owner = User.objects.owner()
    Holding.objects.bulk_create(
        Holding(owner=owner, printing_id=pk, quantity=pk % 5)
        for pk in Printing.objects.values_list("pk", flat=True)
        if pk % 5
    )


@contextmanager
def installation_with(cards: int = 0, decks: int = 0) -> Iterator[Installation]:
    """A temporary Dojo, not yet serving. `benchmarks` can be imported inside it."""
    with tempfile.TemporaryDirectory() as folder:
        dojo = Installation(Path(folder), PYTHONPATH=str(Path(__file__).parent.parent))
        if cards:
            dojo.output("import_cards", write_card_table(dojo.folder / "cards.csv", cards))
        dojo.python(ADD_DECKS.format(count=decks))
        yield dojo
