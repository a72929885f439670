from django.contrib import admin
from django.contrib.auth.admin import UserAdmin as DjangoUserAdmin

from accounts.forms import MemberForm
from accounts.models import User


@admin.register(User)
class UserAdmin(DjangoUserAdmin[User]):
    form = MemberForm
    list_display = ["username", "is_catalog_editor", "is_superuser", "is_active", "last_login"]
    list_filter = ["is_catalog_editor", "is_superuser", "is_active"]
    fieldsets = [
        (None, {"fields": ["username", "password", "email"]}),
        (None, {"fields": ["is_active", "is_catalog_editor", "is_staff", "is_superuser"]}),
    ]
