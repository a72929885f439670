from typing import Any

from django.core.management import BaseCommand

from accounts.models import ApiToken, User


class Command(BaseCommand):
    help = "Print a new API token for the owner."
    requires_system_checks = []

    def handle(self, **options: Any) -> str:
        return ApiToken.issue(User.objects.owner(), name="dojo token")
