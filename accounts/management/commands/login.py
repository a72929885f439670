from typing import Any

from django.core.management import BaseCommand

from accounts.addresses import sign_in_address
from accounts.models import User


class Command(BaseCommand):
    help = "Print a fresh link that signs the owner in, once."
    requires_system_checks = []

    def handle(self, **options: Any) -> str:
        return sign_in_address(User.objects.owner())
