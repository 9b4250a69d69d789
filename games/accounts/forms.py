"""The forms of an account: Django's own, in the site's layout and with stated limits."""

from typing import Any

from django import forms
from django.contrib.auth import authenticate
from django.contrib.auth import forms as auth
from django.contrib.auth.models import User
from django.contrib.auth.password_validation import validate_password
from django.core.exceptions import ValidationError
from django.http import HttpRequest
from django.utils.translation import gettext_lazy as _

from games.accounts.services import accounts
from games.common.forms import Form, text_field

MAX_USERNAME_LENGTH, MAX_PASSWORD_LENGTH = 30, 128
PASSWORD_RULE = _(
    "8 to 128 characters; not a common one, not only digits, not like your user name."
)


def password_field(label: Any, purpose: str, help_text: Any = "") -> forms.CharField:
    widget = forms.PasswordInput({"autocomplete": purpose})
    return text_field(label, help_text, MAX_PASSWORD_LENGTH, widget=widget, strip=False)


class SignInForm(Form, auth.AuthenticationForm):
    username = auth.UsernameField(label=_("User name"))
    password = password_field(_("Password"), "current-password")
    error_messages = {
        **auth.AuthenticationForm.error_messages,
        "invalid_login": _("That user name and password do not match. Capitals matter in both."),
    }


class SignUpForm(Form, auth.UserCreationForm):
    username = auth.UsernameField(
        label=_("User name"),
        max_length=MAX_USERNAME_LENGTH,
        help_text=_("At most 30 letters, digits and @ . + - _. It need not be your real name."),
    )
    password1 = password_field(_("Password"), "new-password", PASSWORD_RULE)
    password2 = password_field(_("The password again"), "new-password")

    def __init__(self, *args: Any) -> None:
        super().__init__(*args)
        self.fields["username"].error_messages["invalid"] = _(
            "Leave out spaces, and use only letters, digits and @ . + - _"
        )

    def validate_password_for_user(
        self, user: User, password_field_name: str = "password1"
    ) -> None:
        """Put its faults beside the password, and not beside its repetition."""
        super().validate_password_for_user(user, password_field_name)  # type: ignore[misc]


class NewPasswordForm(Form):
    """Subclasses say whose password it is, by setting `user` while their fields are cleaned."""

    user: User | None = None
    password1 = password_field(_("New password"), "new-password", PASSWORD_RULE)
    password2 = password_field(_("The new password again"), "new-password")

    def clean(self) -> dict[str, Any]:
        data = self.cleaned_data
        if "password1" in data and "password2" in data:
            try:
                if data["password1"] != data["password2"]:
                    self.add_error("password2", _("The two passwords differ."))
                validate_password(data["password1"], self.user)
            except ValidationError as error:
                self.add_error("password1", error)
        return data


class ConfirmForm(Form):
    """Asks for the password, so that a computer left signed in gives no account away."""

    user: Any
    password = password_field(_("Your password"), "current-password")

    def __init__(self, *args: Any, request: HttpRequest, user: User) -> None:
        super().__init__(*args)
        self.request, self.user = request, user

    def clean_password(self) -> str:
        password = self.cleaned_data["password"]
        # Through `authenticate`, so that guessing here is slowed as at the sign-in.
        if not authenticate(self.request, username=self.user.username, password=password):
            raise ValidationError(_("That is not your password."))
        return str(self.cleaned_data["password"])


class ChangePasswordForm(ConfirmForm, NewPasswordForm):
    field_order = ["password"]


class RecoverForm(NewPasswordForm):
    username = auth.UsernameField(label=_("User name"), max_length=150)
    code = text_field(_("Recovery code"), _("The 18 characters that you wrote down."), 40)
    field_order = ["username", "code"]

    def clean_code(self) -> str:
        self.user = accounts.user_to_recover(
            self.cleaned_data.get("username", ""), self.cleaned_data["code"]
        )
        if self.user is None:
            raise ValidationError(_("That user name and recovery code do not match."))
        return str(self.cleaned_data["code"])
