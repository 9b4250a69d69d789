"""Chromium without what Safari 15.0 lacks, going by MDN's browser-compat-data."""

import re

#: Each is given a name that no browser knows, so that Chromium drops just what Safari would.
LACKING_CSS = {
    r"(?<=\d)(cq[whib]|[dsl]v[wh])\b": r"x\1",
    r":(has|focus-visible|user-invalid|modal)\b": r":x-\1",
    r"@(container|layer|property)\b": r"@x-\1",
    r"(?<![\w-])(container-type|accent-color|appearance|text-wrap|scripting):": r"x-\1:",
    r"(?<![\w-])(color-mix|light-dark|oklch)\(": r"x-\1(",
    r"(overflow-wrap): anywhere": r"\1: x",
    r'(content: "[^"]*") /': r"\1 x",
    # It lacks these in flex containers only.
    r"((?:align-items|align-self|justify-content): )(start|end)\b": r"\1x",
}
LACKING_SCRIPT = """
delete AbortSignal.timeout;
delete AbortSignal.any;
delete SubmitEvent.prototype.submitter;
delete HTMLFormElement.prototype.requestSubmit;
delete Document.parseHTMLUnsafe;
delete Document.prototype.startViewTransition;
delete Element.prototype.checkVisibility;
delete Object.hasOwn;
for (const name of ["at", "findLast", "findLastIndex", "toSorted"]) delete Array.prototype[name];
delete String.prototype.at;
delete window.structuredClone;
delete window.BroadcastChannel;
delete window.requestIdleCallback;
"""


def aged(page, site):
    """The page, which from now on loads as in Safari 15.0."""

    def strip(route):
        response = route.fetch(url=site.url + "/static/" + route.request.url.split("/static/")[1])
        css = response.text()
        for feature, unknown in LACKING_CSS.items():
            css = re.sub(feature, unknown, css)
        route.fulfill(body=css, content_type="text/css; charset=utf-8")

    page.context.route("**/static/**/*.css", strip)
    page.context.add_init_script(LACKING_SCRIPT)
    return page
