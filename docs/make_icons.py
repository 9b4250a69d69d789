"""Make the PNG files of `static/app/` from the site's own SVG: `python -m docs.make_icons`."""

import os
import shutil
from pathlib import Path

import django
from django.template import Context, Template
from playwright.sync_api import Page, sync_playwright

STATIC = Path(__file__).parent.parent / "static"
ICON_SIZES = (180, 192, 512)
PREVIEW = """{% load boards %}<style>{{ css|safe }}
body { display: grid; grid-template-columns: repeat(3, 330px); place-content: center; gap: 40px;
  height: 100vh; }
.wordmark { grid-column: 1 / 4; justify-self: center; }
.wordmark svg { width: 700px; }
</style>{% include "common/wordmark.html" %}
{% drawing "balloons" 0 1 True %}{% drawing "rocket" 0 1 True %}{% drawing "flower" 0 1 True %}"""


def save(page: Page, html: str, name: str, width: int, height: int) -> None:
    page.set_viewport_size({"width": width, "height": height})
    page.set_content(f"<!doctype html>{html}")
    page.screenshot(path=STATIC / "app" / name)


def main() -> None:
    os.environ.setdefault("DJANGO_SETTINGS_MODULE", "hangman_site.settings")
    django.setup()
    preview = Template(PREVIEW).render(Context({"css": (STATIC / "css/site.css").read_text()}))
    icon = '<body style="margin: 0; display: grid">' + (STATIC / "app/icon.svg").read_text()
    with sync_playwright() as playwright:
        chromium = os.environ.get("HANGMAN_BROWSER") or shutil.which("chromium")
        page = playwright.chromium.launch(executable_path=chromium).new_page()
        save(page, preview, "preview.png", 1200, 630)
        for size in ICON_SIZES:
            save(page, icon, f"icon-{size}.png", size, size)


if __name__ == "__main__":
    main()
