// Brings a page what it was sent without.
//
// An element with `data-pending` takes a while to work out. It takes the content of its namesake at
// that address, until that is pending no more.
//
// An element with `data-watch` waits for another person, maybe for days. Its address answers 204
// until there is news, and then with the parts to swap. Its `data-news` is read out when it changes.
(() => {
  "use strict";

  const FIRST_WAIT_MS = 500;
  const MOST_TRIES = 20;
  const WATCH_MS = { soonest: 2000, longer: 250, latest: 30000 };
  const asking = new Set();

  const parse = async (response) => new DOMParser().parseFromString(await response.text(), "text/html");

  // What the person has opened, and where they are, stay so.
  function swap(old, fresh) {
    const namesake = (node) => (node.id === fresh.id ? fresh : fresh.querySelector(`[id="${node.id}"]`));
    for (const node of [old, ...old.querySelectorAll("details")]) {
      if (node.open) namesake(node)?.setAttribute("open", "");
    }
    if (old.isEqualNode(fresh)) return;
    const focused = old.contains(document.activeElement) && document.activeElement;
    old.replaceWith(fresh);
    if (focused) (namesake(focused) ?? fresh.querySelector("[tabindex]"))?.focus({ preventScroll: true });
  }

  async function fill(id, url) {
    const waiting = () => document.querySelector(`#${id}[data-pending="${url}"]`);
    for (let tries = 1; tries <= MOST_TRIES && waiting(); tries++) {
      const page = await fetch(url).then(parse).catch(() => null);
      const [old, fresh] = [waiting(), page?.getElementById(id)];
      if (fresh && old) swap(old, fresh);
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

  // Over when the time is up, or the tab is hidden or shown. A hidden tab waits until it is shown.
  const pause = (milliseconds) =>
    new Promise((wake) => {
      document.onvisibilitychange = wake;
      if (!document.hidden) setTimeout(wake, milliseconds);
    });

  function showNews(page, before) {
    for (const fresh of [...page.body.children]) {
      const old = document.getElementById(fresh.id);
      if (old) swap(old, fresh);
    }
    if (page.title) document.title = page.title;
    const news = document.getElementById(before.id).dataset.news;
    if (news !== before.dataset.news) document.getElementById("announcer").textContent = news;
  }

  async function watch() {
    const watched = () => document.querySelector("[data-watch]");
    let wait = WATCH_MS.soonest;
    while (watched()) {
      await pause(wait);
      if (document.hidden) continue;
      const response = await fetch(watched().dataset.watch).catch(() => null);
      if (response?.status === 404) return;
      const page = response?.status === 200 && (await parse(response).catch(() => null));
      if (page) showNews(page, watched());
      wait = page ? WATCH_MS.soonest : Math.min(wait + WATCH_MS.longer, WATCH_MS.latest);
    }
  }

  look();
  watch();
  document.addEventListener("htmx:afterRequest", look);
})();
