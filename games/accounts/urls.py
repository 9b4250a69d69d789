from django.urls import include, path

from .views import accounts, privacy

account_patterns = [
    path("", accounts.show, name="account"),
    path("sign-up/", accounts.sign_up, name="sign-up"),
    path("sign-in/", accounts.sign_in, name="sign-in"),
    path("sign-out/", accounts.sign_out, name="sign-out"),
    path("welcome/", accounts.welcome, name="welcome"),
    path("password/", accounts.change_password, name="password"),
    path("recover/", accounts.recover, name="recover"),
    path("recovery-code/", accounts.new_recovery_code, name="recovery-code"),
    path("download/", privacy.download, name="download"),
    path("delete/", privacy.delete, name="delete"),
]

urlpatterns = [
    path("account/", include(account_patterns)),
    path("privacy/", privacy.policy, name="privacy"),
]
