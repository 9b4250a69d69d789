"""A file as the value of a hidden field, so that it outlives a preview and no server keeps it."""

import base64
import zlib

from django.utils.translation import gettext as _

from sentences.lists.values import Limits, Source, Unreadable, excerpt

#: Django cuts a longer name to this, and keeps its suffix.
MAX_FILE_NAME_LENGTH = 255


def pack(name: str, content: bytes) -> str:
    """The file in ASCII: at most 4/3 of its size, and for text about half."""
    label = excerpt(name, MAX_FILE_NAME_LENGTH).encode()
    return base64.urlsafe_b64encode(zlib.compress(label + b"\n" + content, 3)).decode()


def unpack(token: str, limits: Limits) -> Source:
    """The file that `pack` was given. It needs no signature: anyone may send any file anyway."""
    unpacker = zlib.decompressobj()
    lost = Unreadable(_("The file did not come back whole. Choose it again."))
    try:
        most = limits.max_bytes + 4 * MAX_FILE_NAME_LENGTH + 2
        data = unpacker.decompress(base64.urlsafe_b64decode(token), most)
    except (ValueError, zlib.error):
        raise lost from None
    name, _newline, content = data.partition(b"\n")
    limits.check_size(len(content))
    if not unpacker.eof:
        raise lost
    return Source(content, excerpt(name.decode(errors="replace"), MAX_FILE_NAME_LENGTH))
