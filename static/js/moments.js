// Stages the moments of a round, and tells other scripts of each by a `hangman:moment` event on the
// document. Its detail has a `name`: countdown (with a `count`), go, solve (with a `seat`), reveal
// or podium. A page that is loaded after a moment shows how things stand, and tells of none.
(() => {
  "use strict";

  const REVEAL_MS = 1400;
  const calm = matchMedia("(prefers-reduced-motion: reduce)");
  const byId = (id) => document.getElementById(id);
  const tell = (name, more) => document.dispatchEvent(new CustomEvent("hangman:moment", { detail: { name, ...more } }));
  const animate = (element, frames, timing) => calm.matches || element?.animate(frames, { fill: "backwards", ...timing });
  const endedRound = () => byId("headline").dataset.round;
  let startsAt = 0;
  let count = 0;
  let timer = null;
  let revealed = endedRound();

  function countDown() {
    clearTimeout(timer);
    const sign = byId("countdown");
    // A swap brings a new reading from the server, and with it the mark is gone.
    if (sign && !sign.hasAttribute("data-running")) {
      sign.setAttribute("data-running", "");
      startsAt = performance.now() + Number(sign.dataset.ms);
    }
    const left = sign ? Math.max(0, startsAt - performance.now()) : 0;
    const [before, digit] = [count, sign?.querySelector("b")];
    count = Math.ceil(left / 1000);
    if (!count) {
      sign?.classList.add("over");
      if (before) tell("go");
      return;
    }
    digit.textContent = count;
    timer = setTimeout(countDown, left % 1000 || 1000);
    if (count === before) return;
    animate(digit, { transform: ["scale(1.3) rotate(-8deg)", "none"] }, { duration: 350, easing: "ease-out" });
    tell("countdown", { count });
  }

  function reveal() {
    if (revealed === endedRound()) return;
    revealed = endedRound();
    if (!revealed) return;
    document.querySelectorAll(".reveal .word b, .word .missed").forEach((letter, index, all) => {
      const turning = { transform: ["scaleX(0)", "scale(1.25)", "none"] };
      animate(letter, turning, { duration: 400, delay: (index / all.length) * (REVEAL_MS - 400) });
    });
    tell("reveal");
    if (byId("headline").dataset.moment === "podium") tell("podium");
  }

  const rowsOf = (part) => (part.matches("li") ? [part] : [...part.querySelectorAll("li")]);

  function cheerSolvers(fresh) {
    for (const { id } of rowsOf(fresh).filter((row) => row.classList.contains("won"))) {
      if (!byId(id)?.matches(":not(.won)")) continue;
      const jump = { transform: ["none", "translateY(-30%) scale(1.4) rotate(-12deg)", "none"] };
      queueMicrotask(() => animate(byId(id).querySelector(".avatar"), jump, { duration: 450, delay: 500, iterations: 2 }));
      if (id.startsWith("seat-")) tell("solve", { seat: id.slice("seat-".length) });
    }
  }

  // Each row slides from where it was. At a round's end, that waits until the answer is out.
  function moveRanks(old, fresh) {
    const spots = new Map(rowsOf(old).map((row) => [row.id, [row.offsetLeft, row.offsetTop]]));
    const delay = fresh.querySelector(".gained") && !old.querySelector(".gained") ? REVEAL_MS : 0;
    queueMicrotask(() => {
      const rows = rowsOf(old).filter((row) => spots.has(row.id));
      const shifts = rows.map((row) => [spots.get(row.id)[0] - row.offsetLeft, spots.get(row.id)[1] - row.offsetTop]);
      rows.forEach((row, index) => {
        const [x, y] = shifts[index];
        if (x || y) animate(row, { transform: [`translate(${x}px, ${y}px)`, "none"] }, { duration: 800, delay, easing: "ease-in-out" });
        if (delay) animate(row.querySelector("i"), { opacity: [0, 1] }, { duration: 300, delay: delay + 600 });
      });
    });
  }

  function look() {
    countDown();
    reveal();
  }

  // This comes just before `room.js` swaps a part in, so a microtask runs just after.
  document.addEventListener("hangman:part", ({ detail: { old, fresh } }) => {
    cheerSolvers(fresh);
    if (fresh.matches("ol")) moveRanks(old, fresh);
    if (fresh.id === "headline") queueMicrotask(look);
  });
  document.addEventListener("htmx:afterRequest", look);
  // By then every script is listening.
  document.addEventListener("DOMContentLoaded", countDown);
})();
