"""Card faces, photos and deck exports, through a running site with 5,000 cards."""

import io
import re
import shutil
from collections.abc import Callable, Iterator
from functools import partial

import httpx
from PIL import Image

from benchmarks.catalog import server_seconds
from benchmarks.installation import Installation
from benchmarks.made_up import card_number, installation_with
from benchmarks.measuring import Timing, print_table, seconds_taken

Row = tuple[str, float, float, float]
FACE_ADDRESSES = """
from cards.catalog import current_catalog
from cards.images.addresses import face_url
print(*(face_url(printing, {size!r}) for printing in list(current_catalog().printings.values())[:61]))
"""


def deck_text(different: int) -> str:
    """Five characters, and 40 cards of so many kinds."""
    battle = [index for index in range(100, 200) if index % 10][:different]
    ladder = [f"1 {card_number(10 * level)}" for level in range(5)]
    cards = [f"1 {card_number(battle[index % different])}" for index in range(40)]
    return "\n".join(["[Characters]", *ladder, "[Battle]", *cards])


def phone_photo() -> bytes:
    """12 megapixels, grainy, with something card-like in the middle."""
    photo = Image.effect_noise((3024, 4032), 8).convert("RGB")
    photo.paste(Image.effect_mandelbrot((2200, 3070), (-2, -1.5, 1, 1.5), 40), (400, 480))
    file = io.BytesIO()
    photo.save(file, "JPEG", quality=90)
    return file.getvalue()


def succeed(request: Callable[[], httpx.Response]) -> bytes:
    return request().raise_for_status().content


class Bench:
    def __init__(self, dojo: Installation) -> None:
        self.dojo = dojo
        self.pages = dojo.pages()

    def measure(self, label: str, requests: list[Callable[[], httpx.Response]], *, cold: bool = False) -> Row:
        """The first request only warms the server up."""
        size = len(succeed(requests[0]))
        seconds, cpu = [], server_seconds(self.dojo)
        for request in requests[1:]:
            if cold:
                shutil.rmtree(self.dojo.folder / "data" / "faces", ignore_errors=True)
            seconds.append(seconds_taken(partial(succeed, request)))
        cpu_ms = 1000 * (server_seconds(self.dojo) - cpu) / len(seconds)
        return label, Timing.of(seconds).median_ms, cpu_ms, size / 1000

    def faces(self) -> Iterator[Row]:
        for size in ("small", "large"):
            addresses = self.dojo.python(FACE_ADDRESSES.format(size=size)).split()
            for state in ("drawn", "cached"):
                yield self.measure(
                    f"{size} face, {state}", [partial(self.pages.get, each) for each in addresses]
                )

    def exports(self) -> Iterator[Row]:
        for different in (16, 40):
            deck = self.pages.post("/api/decks/", json={"name": "Deck", "text": deck_text(different)}).json()
            for kind in ("png", "pdf", "list", "tts", "udonarium"):
                download = partial(self.pages.get, f"/decks/{deck['id']}/export/{kind}/")
                label = f"{kind}, {different + 5} different cards"
                yield self.measure(label, [download] * 6)
                if kind in ("png", "pdf"):
                    yield self.measure(f"{label}, no face cached", [download] * 6, cold=True)

    def photos(self) -> Iterator[Row]:
        files = {"photo": ("IMG.jpg", phone_photo())}
        upload = partial(self.pages.post, "/photos/waiting/", data={"grid": 1}, files=files)
        yield self.measure("upload a 12-megapixel JPEG", [upload] * 8)
        yield self.measure("photos page", [partial(self.pages.get, "/photos/?printing=200")] * 21)
        waiting = sorted(set(re.findall(r'href="(/photos/waiting/\d+/)', self.pages.get("/photos/").text)))
        yield self.measure("crop page", [partial(self.pages.get, f"{waiting[0]}?printing=200")] * 21)
        corners = "[[0.13, 0.12], [0.86, 0.12], [0.86, 0.88], [0.13, 0.88]]"
        preview = partial(self.pages.get, f"{waiting[0]}preview.jpg", params={"grid": 1, "corners": corners})
        yield self.measure("preview a crop", [preview] * 6)
        for label, grid, photos in (
            ("save one card", 1, waiting[:4]),
            ("save a binder page", 3, waiting[4:]),
        ):
            fields = {"grid": grid, "corners": corners, "number": [card_number(each) for each in range(9)]}
            yield self.measure(
                label, [partial(self.pages.post, f"{each}save/", data=fields) for each in photos]
            )


def main() -> None:
    with installation_with(cards=5000) as dojo, dojo.serving():
        bench = Bench(dojo)
        for rows in (bench.faces, bench.exports, bench.photos):
            print_table(["request", "median ms", "server CPU ms", "kB"], rows())


if __name__ == "__main__":
    main()
