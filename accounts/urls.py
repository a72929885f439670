from django.contrib.auth.views import LogoutView
from django.urls import path

from accounts.views import entry, members, own_account

app_name = "accounts"
urlpatterns = [
    path("sign-in/", entry.SignIn.as_view(), name="sign_in"),
    path("sign-in/<slug:secret>/", entry.follow_link, name="link"),
    path("sign-out/", LogoutView.as_view(), name="sign_out"),
    path("sign-up/", entry.sign_up, name="sign_up"),
    path("sign-up/<slug:secret>/", entry.sign_up, name="invitation"),
    path("password/forgot/", entry.ForgotPassword.as_view(), name="forgot_password"),
    path("password/<slug:uidb64>/<slug:token>/", entry.ResetPassword.as_view(), name="reset_password"),
    path("account/", own_account.overview, name="settings"),
    path("account/password/", own_account.change_password, name="change_password"),
    path("account/tokens/", own_account.create_token, name="create_token"),
    path("account/tokens/<int:token_id>/revoke/", own_account.revoke_token, name="revoke_token"),
    path("account/delete/", own_account.delete_account, name="delete"),
    path("members/", members.overview, name="members"),
    path("members/invite/", members.invite, name="invite"),
    path("members/<int:user_id>/editor/", members.set_editor, name="set_editor"),
    path("members/<int:user_id>/reset/", members.reset_link, name="reset_link"),
]
