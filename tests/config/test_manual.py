import re
from urllib.parse import unquote, urljoin, urlsplit

import pytest

from config.manual import files

PAGES = sorted(name for name in files() if name.endswith(".md"))


@pytest.mark.parametrize("name", PAGES)
def test_every_link_in_the_manual_leads_somewhere(client, db, name):
    address = f"/manual/{name}"
    article = client.get(address).text.partition("<article")[2].partition("</article>")[0]
    assert "<h1" in article
    for link in re.findall(r'(?:href|src)="([^"]+)"', article):
        target = urlsplit(urljoin(address, link))
        if not target.netloc:
            reply = client.get(target.path)
            assert reply.status_code == 200, link
            assert not target.fragment or f'id="{unquote(target.fragment)}"' in reply.text, link
