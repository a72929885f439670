import re
from datetime import timedelta

import pytest
from django.db.models import F
from django.test import Client
from django.utils import timezone

from accounts.models import ApiToken, Invitation, SignInLink, User
from tests.conftest import client_of

PASSWORD = "paper lantern 42"
NEWCOMER = {"username": "Ren", "password1": PASSWORD, "password2": PASSWORD}

pytestmark = pytest.mark.django_db


def is_signed_in(client):
    return client.get("/account/").status_code == 200


def shown_secret(response):
    return re.search(r'id="secret" value="([^"]+)"', response.text)[1]


@pytest.fixture
def as_owner(client):
    client.force_login(User.objects.owner())
    return client


@pytest.fixture
def visitor():
    return Client()


def test_an_old_sign_in_link_is_refused(player, visitor):
    secret = SignInLink.issue(player, created=timezone.now() - timedelta(days=2))
    visitor.get(f"/sign-in/{secret}/")
    assert not is_signed_in(visitor)


def test_a_script_is_told_that_it_is_signed_out_rather_than_redirected(visitor):
    assert visitor.get("/account/", headers={"X-Requested-With": "fetch"}).status_code == 401


def test_sign_up_is_closed_unless_opened(visitor, settings):
    assert visitor.post("/sign-up/", NEWCOMER).status_code == 404
    settings.OPEN_SIGN_UP = True
    visitor.post("/sign-up/", NEWCOMER)
    assert is_signed_in(visitor)


def test_an_invitation_admits_one_ordinary_member(as_owner, visitor):
    link = shown_secret(as_owner.post("/members/invite/"))
    visitor.post(link, NEWCOMER)
    Client().post(link, NEWCOMER | {"username": "Second"})
    assert is_signed_in(visitor)
    assert [(user.username, user.edits_catalog) for user in User.objects.filter(is_owner=False)] == [
        ("Ren", False)
    ]


def test_a_refused_form_does_not_spend_the_invitation(player, visitor):
    link = f"/sign-up/{Invitation.issue(player)}/"
    assert "already has that name" in visitor.post(link, NEWCOMER | {"username": "MIKA"}).text
    visitor.post(link, NEWCOMER)
    assert is_signed_in(visitor)


def test_a_name_signs_in_whatever_its_case(visitor):
    User.objects.create_user("ren", password=PASSWORD)
    visitor.post("/sign-in/", {"username": "Ren", "password": PASSWORD})
    assert is_signed_in(visitor)


def test_wrong_passwords_lock_the_account_however_its_name_is_spelled(visitor):
    User.objects.create_user("ren", password=PASSWORD)
    for name in ["ren", "Ren", "REN", "ｒｅｎ"] * 2:
        visitor.post("/sign-in/", {"username": name, "password": "wrong"})
    assert visitor.post("/sign-in/", {"username": "ren", "password": PASSWORD}).status_code == 429
    assert not is_signed_in(visitor)


def choose_new_password(client, link):
    client.post(client.get(link).url, {"new_password1": PASSWORD, "new_password2": PASSWORD})


def test_an_administrator_can_make_a_reset_link_that_works_once(as_owner, player, visitor):
    link = shown_secret(as_owner.post(f"/members/{player.pk}/reset/"))
    choose_new_password(visitor, link)
    player.refresh_from_db()
    assert player.check_password(PASSWORD)
    assert Client().get(link).url == "/sign-in/"


def test_a_reset_link_lets_a_locked_member_back_in(as_owner, player, visitor):
    for _ in range(8):
        refused = visitor.post("/sign-in/", {"username": "mika", "password": "wrong"})
    assert refused.status_code == 429
    choose_new_password(Client(), shown_secret(as_owner.post(f"/members/{player.pk}/reset/")))
    visitor.post("/sign-in/", {"username": "mika", "password": PASSWORD})
    assert is_signed_in(visitor)


def test_every_form_for_a_new_password_gives_its_rules_as_a_sentence(as_owner, player, visitor):
    member = User.objects.create_user("ren", password=PASSWORD)
    pages = [
        as_owner.get("/account/password/"),
        client_of(member).get("/account/password/"),
        visitor.get(f"/sign-up/{Invitation.issue(player)}/"),
        visitor.get(shown_secret(as_owner.post(f"/members/{member.pk}/reset/")), follow=True),
    ]
    for page in pages:
        assert "At least 8 characters." in page.text
        assert "&lt;" not in page.text


def test_a_suspended_member_loses_their_session_and_their_tokens(as_owner, as_player, player, visitor):
    headers = {"Authorization": f"Token {ApiToken.issue(player)}"}
    address = re.search(r'href="([^"]+)">Suspend or delete', as_owner.get("/members/").text)[1]
    as_owner.post(address, {"username": "mika"})
    assert "Suspended" in as_owner.get("/members/").text
    assert not is_signed_in(as_player)
    assert visitor.get("/api/decks/", headers=headers).status_code == 401


def test_a_reset_link_is_emailed_when_email_is_set_up(visitor, settings, mailoutbox):
    User.objects.create_user("ren", "ren@example.com", "forgotten")
    assert "sends no email" in visitor.get("/password/forgot/").text
    settings.SENDS_EMAIL = True
    visitor.post("/password/forgot/", {"email": "ren@example.com"})
    choose_new_password(visitor, re.search(r"http://\S+", mailoutbox[0].body)[0])
    assert is_signed_in(visitor)


def test_a_member_is_mailed_only_once_in_five_minutes(visitor, settings, mailoutbox):
    User.objects.create_user("ren", "ren@example.com", "forgotten")
    settings.SENDS_EMAIL = True
    for _ in range(3):
        assert visitor.post("/password/forgot/", {"email": "ren@example.com"}).status_code == 302
    assert len(mailoutbox) == 1
    User.objects.update(reset_mailed=F("reset_mailed") - timedelta(minutes=5))
    visitor.post("/password/forgot/", {"email": "ren@example.com"})
    assert len(mailoutbox) == 2


def test_only_an_administrator_makes_catalog_editors(as_owner, as_editor, player):
    assert as_editor.post(f"/members/{player.pk}/editor/", {"editor": "yes"}).status_code == 403
    as_owner.post(f"/members/{player.pk}/editor/", {"editor": "yes"})
    player.refresh_from_db()
    assert player.edits_catalog


def test_a_token_works_until_its_owner_revokes_it(as_player, as_stranger, player, visitor):
    headers = {"Authorization": f"Token {shown_secret(as_player.post('/account/tokens/', {'name': 'bot'}))}"}
    revoke = f"/account/tokens/{player.apitoken_set.get().pk}/revoke/"
    assert as_stranger.post(revoke).status_code == 404
    assert visitor.get("/api/schema/", headers=headers).status_code == 200
    as_player.post(revoke)
    assert visitor.get("/api/schema/", headers=headers).status_code == 401


def test_changing_a_password_needs_the_old_one(player, client):
    player.set_password("the old one")
    player.save()
    client.force_login(player)
    new = {"new_password1": PASSWORD, "new_password2": PASSWORD}
    assert client.post("/account/password/", new | {"old_password": "a guess"}).status_code == 200
    assert client.post("/account/password/", new | {"old_password": "the old one"}).status_code == 302
    assert is_signed_in(client)


def test_the_admin_site_gives_nobody_a_name_that_differs_from_another_only_in_case(as_owner, player):
    address = f"/admin/accounts/user/{player.pk}/change/"
    assert "Someone already has that name." in as_owner.post(address, {"username": "Owner"}).text
    as_owner.post(address, {"username": "Ren"})
    assert User.objects.get_by_natural_key("ren") == player
