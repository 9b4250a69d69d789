"""A page with a list's form, as a browser without JavaScript fills it in and sends it."""

import re
from html import unescape
from html.parser import HTMLParser

from tests.helpers import text_of


class FormPage(HTMLParser):
    def __init__(self, client, url, response=None):
        super().__init__()
        self.client, self.url, self.response = client, url, response or client.get(url)
        self.fields, self.names, self.buttons, self.open = {}, {}, {}, None
        self.feed(self.response.text)
        self.said = text_of(self.response)

    def handle_starttag(self, tag, attributes):
        given = dict(attributes)
        name = given.get("name")
        self.names[given.get("aria-label")] = name
        if tag in ("textarea", "select", "button"):
            self.open = tag, name, given.get("value")
        if tag == "option" and self.open:
            if "selected" in given or self.open[1] not in self.fields:
                self.fields[self.open[1]] = given["value"]
        elif tag == "input" and given.get("type") in ("checkbox", "radio"):
            if "checked" in given:
                self.fields[name] = given.get("value", "on")
        elif tag in ("input", "textarea") and given.get("type") != "file":
            self.fields[name] = given.get("value", "")

    def handle_data(self, data):
        tag, name, value = self.open or ("", "", "")
        if tag == "textarea":
            self.fields[name] += data.removeprefix("\n")
        elif tag == "button":
            self.buttons.setdefault(data, {name: value} if name else {})

    def handle_endtag(self, tag):
        if self.open and tag == self.open[0]:
            self.open = None

    def __getitem__(self, label):
        return self.fields.get(self.names[label])

    def press(self, button="Update the preview", changes=None, **fields):
        """Send the form, with `changes` by label. None unticks. Returns the next page."""
        fields |= {self.names[label]: value for label, value in (changes or {}).items()}
        data = self.fields | self.buttons[button] | fields
        sent = {name: value for name, value in data.items() if name and value is not None}
        return FormPage(self.client, self.url, self.client.post(self.url, sent))

    @property
    def entries(self):
        rows = re.findall(
            r'<td class="list-text"[^>]*>(.*?)</td>(?:<td dir="auto">(.*?)</td>)?',
            self.response.text,
        )
        return [(unescape(text), unescape(clue)) for text, clue in rows]
