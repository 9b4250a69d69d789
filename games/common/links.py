"""Links to hand to other people, and where they work."""

from functools import lru_cache
from ipaddress import ip_address
from typing import NamedTuple

import segno
from django.conf import settings
from django.http import HttpRequest
from django.http.request import split_domain_port
from django.utils.safestring import SafeString, mark_safe

LOCAL_SUFFIXES = (".local", ".lan", ".home", ".home.arpa", ".internal", ".test")


class Link(NamedTuple):
    url: str
    #: computer, network or anywhere.
    reach: str

    @property
    def site(self) -> str:
        """The address to type, for a wall."""
        return self.url.split("/")[2]

    @property
    def qr_code(self) -> SafeString:
        return _qr_code(self.url)


@lru_cache(maxsize=1024)  # The cards of five full classes.
def _qr_code(url: str) -> SafeString:
    # Dark on white in either theme, because many cameras read no other.
    code = segno.make_qr(url, error="m")
    return mark_safe(code.svg_inline(omitsize=True, border=3, dark="#1e2a47", light="#fff"))


def reach_of(name: str) -> str:
    try:
        address = ip_address(name.strip("[]"))
    except ValueError:
        if name == "localhost" or name.endswith(".localhost"):
            return "computer"
        return "network" if "." not in name or name.endswith(LOCAL_SUFFIXES) else "anywhere"
    if address.is_loopback or address.is_unspecified:
        return "computer"
    return "anywhere" if address.is_global else "network"


def link_to(request: HttpRequest, path: str) -> Link:
    """A link to `path` by an address that others can open, if the server has one."""
    name, port = split_domain_port(request.get_host())
    if reach_of(name) == "computer" and settings.SHARE_HOST:
        name = settings.SHARE_HOST
    return Link(f"{request.scheme}://{name}{':' + port if port else ''}{path}", reach_of(name))
