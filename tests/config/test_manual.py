import re
from urllib.parse import unquote, urljoin, urlsplit

import pytest

from config.manual import files

PAGES = sorted(name for name in files() if name.endswith(".md"))


@pytest.mark.parametrize("name", PAGES)
def test_every_link_in_the_manual_leads_somewhere(client, db, name):
    address = f"/manual/{name}"
    client.cookies["django_language"] = "ja" if name.startswith("ja/") else "en"
    article = client.get(address).text.partition("<article")[2].partition("</article>")[0]
    assert "<h1" in article
    for link in re.findall(r'(?:href|src)="([^"]+)"', article):
        target = urlsplit(urljoin(address, link))
        if not target.netloc:
            reply = client.get(target.path, follow=True)
            assert reply.status_code == 200, link
            assert not target.fragment or f'id="{unquote(target.fragment)}"' in reply.text, link


@pytest.mark.parametrize(
    ("language", "asked", "shown"),
    [("ja", "rules.md", "ja/rules.md"), ("en", "ja/rules.md", "rules.md"), ("ja", "api.md", "api.md")],
)
def test_a_page_is_in_the_readers_language_if_it_has_been_translated(client, db, language, asked, shown):
    reply = client.get(f"/manual/{asked}", headers={"Accept-Language": language}, follow=True)
    assert (reply.status_code, reply.request["PATH_INFO"]) == (200, f"/manual/{shown}")
