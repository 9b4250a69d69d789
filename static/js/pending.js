// Fills in what a page was sent without, because it takes a while to work out. An element with
// `data-pending` takes the content of its namesake at that address, until that is pending no more.
(() => {
  "use strict";

  const FIRST_WAIT_MS = 500;
  const MOST_TRIES = 20;
  const asking = new Set();

  async function fetchPart(id, url) {
    const response = await fetch(url);
    const page = new DOMParser().parseFromString(await response.text(), "text/html");
    return page.getElementById(id);
  }

  async function fill(id, url) {
    const waiting = () => document.querySelector(`#${id}[data-pending="${url}"]`);
    for (let tries = 1; tries <= MOST_TRIES && waiting(); tries++) {
      const fresh = await fetchPart(id, url).catch(() => null);
      const old = waiting();
      if (fresh && old) {
        const focused = old.contains(document.activeElement) && document.activeElement.id;
        old.replaceWith(fresh);
        if (focused) document.getElementById(focused)?.focus();
      }
      if (waiting()) await new Promise((wake) => setTimeout(wake, FIRST_WAIT_MS * tries));
    }
  }

  function look() {
    for (const { id, dataset: { pending } } of document.querySelectorAll("[data-pending]")) {
      if (asking.has(pending)) continue;
      asking.add(pending);
      fill(id, pending).finally(() => asking.delete(pending));
    }
  }

  look();
  document.addEventListener("htmx:afterRequest", look);
})();
