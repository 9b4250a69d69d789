// Tells the server this browser's time zone, and renews the part of the page that depends on the
// day: when it was made for another zone, and at midnight. Only the server says which day it is.
(() => {
  "use strict";

  const YEAR_SECONDS = 365 * 24 * 60 * 60;
  const ASK_AGAIN_MS = 10000;
  const partOf = (page) => page.querySelector("[data-today]");
  const endOf = (part) => Date.now() + Number(part.dataset.endsIn);

  const zone = Intl.DateTimeFormat().resolvedOptions().timeZone;
  const secure = location.protocol === "https:" ? "; secure" : "";
  if (zone) document.cookie = `zone=${zone}; path=/; max-age=${YEAR_SECONDS}; samesite=lax${secure}`;
  let renewAt = zone && zone !== partOf(document).dataset.zone ? 0 : endOf(partOf(document));

  async function renew() {
    const response = await fetch(location.pathname);
    if (!response.ok) return;
    // In this zone, today's puzzle is one that the player has begun.
    if (response.redirected) return location.replace(response.url);
    const old = partOf(document);
    const fresh = partOf(new DOMParser().parseFromString(await response.text(), "text/html"));
    renewAt = endOf(fresh);
    if (fresh.dataset.today === old.dataset.today) return;
    const hadFocus = old.contains(document.activeElement);
    old.replaceWith(fresh);
    if (hadFocus) (fresh.querySelector("button") ?? fresh.querySelector("a")).focus();
  }

  // By the wall clock, since a timer stands still while a device sleeps.
  function tick() {
    if (document.hidden || Date.now() < renewAt) return;
    renewAt = Date.now() + ASK_AGAIN_MS;
    renew().catch(() => {});
  }

  document.addEventListener("visibilitychange", tick);
  setInterval(tick, 1000);
  tick();
})();
