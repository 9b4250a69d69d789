from django.urls import include, path

from .views import accounts, classes, privacy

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

class_patterns = [
    path("delete/", classes.delete, name="class-delete"),
    path("pupils/<int:pupil_id>/download/", classes.download_pupil, name="class-download-pupil"),
    path("pupils/<int:pupil_id>/delete/", classes.delete_pupil, name="class-delete-pupil"),
]

urlpatterns = [
    path("classes/<int:class_id>/", include(class_patterns)),
    path("account/", include(account_patterns)),
    path("privacy/", privacy.policy, name="privacy"),
]
