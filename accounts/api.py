from django.utils.translation import gettext as _
from rest_framework import authentication
from rest_framework.exceptions import AuthenticationFailed

from accounts.models import ApiToken, User


class TokenAuthentication(authentication.TokenAuthentication):
    def authenticate_credentials(self, key: str) -> tuple[User, ApiToken]:
        token = ApiToken.matching(key).first()
        if token is None:
            raise AuthenticationFailed(_("This token is unknown or revoked."))
        return token.user, token
