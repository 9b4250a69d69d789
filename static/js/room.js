// Keeps a room's page up to date: by the event stream where there is one, and else by polling.
(() => {
  "use strict";

  const POLL_MS = 1500;
  const POLL_TIMEOUT_MS = 5000;
  const RETRY_STREAM_MS = 6000;
  // The server sends something every 10 s. After this long, the connection has died silently.
  const SILENCE_MS = 25000;
  const MOST_ANNOUNCED = 6;
  const live = document.getElementById("live");
  const banner = document.getElementById("reconnecting");
  const crowded = document.getElementById("crowded");
  const stage = () => document.getElementById("stage");
  let stream = null;
  let streamTriedAt = -Infinity;
  let heardAt = 0;
  let polling = false;
  let askedWhy = false;
  // The last message that held a shared board.
  let latest = null;

  const parse = (html) => Object.assign(document.createElement("template"), { innerHTML: html }).content;

  function show(fresh) {
    const old = document.getElementById(fresh.id);
    if (!old) return;
    document.dispatchEvent(new CustomEvent("hangman:part", { detail: { old, fresh } }));
    htmx.swap(old, fresh.outerHTML, { swapStyle: "morph", settleDelay: 0 }, { contextElement: live });
  }

  const rivalsDone = () => [...live.querySelectorAll("#roster > :is(.won, .lost):not([aria-current])")];

  // Tells a screen reader who has just finished. In a big room that would drown the player's own game.
  function announce(rows) {
    if (!rows.length || live.querySelectorAll("#roster > li").length > MOST_ANNOUNCED) return;
    const said = (row) => `${row.querySelector("bdi").textContent}: ${row.querySelector("small").textContent}`;
    document.getElementById("announcer").textContent = rows.map(said).join(". ").replace(/[✓\s]+/g, " ");
  }

  function apply(message) {
    heardAt = Date.now();
    const wereDone = new Set(rivalsDone().map((row) => row.id));
    for (const html of message.parts) show(parse(html).firstElementChild);
    markMine();
    announce(rivalsDone().filter((row) => !wereDone.has(row.id)));
    if (!banner.hidden) dispatchEvent(new Event("hangman:reconnected"));
    banner.hidden = true;
    if (message.board) latest = message;
    if (message.stage !== stage().dataset.stage && !follow(message)) {
      document.dispatchEvent(new CustomEvent("hangman:refresh", { detail: stage().dataset.url }));
    }
  }

  // Shows the shared board that a message holds. Returns false if the page must ask for itself.
  function follow({ board: shared, stage: stageThen }) {
    const board = document.getElementById("board");
    if (!shared?.frame || shared.frame !== stage().dataset.frame) return false;
    // An older board is passed over, since the newer one's message is on its way.
    if (shared.seen <= Number(board.dataset.seen)) return shared.seen < Number(board.dataset.seen);
    const [headline, fresh] = parse(shared.html).children;
    if (`${shared.turn}` === stage().dataset.seat) headline.querySelector("strong").textContent = shared.own_call;
    stage().dataset.stage = stageThen;
    [headline, fresh].forEach(show);
    return true;
  }

  // A broadcast is the same for all, so each page marks its own row.
  function markMine() {
    document.getElementById(`seat-${stage().dataset.seat}`)?.setAttribute("aria-current", "true");
  }

  function hangUp() {
    stream?.close();
    stream = null;
  }

  function listen() {
    streamTriedAt = heardAt = Date.now();
    stream = new EventSource(`${live.dataset.room}events/`);
    stream.onmessage = (event) => apply(JSON.parse(event.data));
    stream.onopen = () => (crowded.hidden = true);
    stream.onerror = () => {
      // An EventSource does not tell why it was refused, so the first refusal is looked into.
      if (stream.readyState === EventSource.CLOSED && !askedWhy) askWhy();
      hangUp();
      poll();
    };
  }

  async function askWhy() {
    askedWhy = true;
    const response = await fetch(`${live.dataset.room}events/`).catch(() => null);
    crowded.hidden = response?.status !== 429;
    response?.body?.cancel();
  }

  async function poll() {
    if (polling) return;
    polling = true;
    const patience = new AbortController();
    setTimeout(() => patience.abort(), POLL_TIMEOUT_MS);
    try {
      const response = await fetch(`${live.dataset.room}state/`, { signal: patience.signal });
      // The seat is gone, and the room's door says why. A TV that was unpaired shows a new code.
      if (response.status === 404) return location.assign(live.dataset.room);
      const message = await response.json();
      // An open stream sends changes, which an older whole must not undo.
      if (stream?.readyState !== EventSource.OPEN) apply(message);
    } catch {
      banner.hidden = false;
    } finally {
      polling = false;
    }
  }

  function keepUp() {
    // Browsers allow six connections to a site, so a hidden tab holds none.
    if (document.hidden) return hangUp();
    if (stream && Date.now() - heardAt > SILENCE_MS) {
      banner.hidden = false;
      hangUp();
    }
    if (!stream && window.EventSource && Date.now() - streamTriedAt > RETRY_STREAM_MS) listen();
    else if (stream?.readyState !== EventSource.OPEN) poll();
  }

  function startOver() {
    hangUp();
    streamTriedAt = -Infinity;
    keepUp();
  }

  // The answer to one's own move may be overtaken by the news of the next.
  document.addEventListener("htmx:afterRequest", () => latest && follow(latest));
  document.addEventListener("htmx:afterRequest", () => {
    const { layout } = stage().dataset;
    if (layout) document.body.className = `projector ${layout}-layout`;
  });
  document.addEventListener("visibilitychange", startOver);
  addEventListener("online", startOver);
  addEventListener("pagehide", hangUp);
  addEventListener("offline", () => {
    banner.hidden = false;
    hangUp();
  });
  setInterval(keepUp, POLL_MS);
  markMine();
  keepUp();
})();
