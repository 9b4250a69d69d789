// Shows what a move did, and tells other scripts by a `hangman:moment` event: hit, miss, danger (a
// miss that leaves one), win or loss. The page is in its new state before anything moves, so no
// effect holds up the next letter or a screen reader.
(() => {
  "use strict";

  const TURN_MS = 110;
  const ALL_TURNS_MS = 600;
  const COUNT_MS = 900;
  // When the podium's winner lands, as in the style sheet.
  const WINNER_MS = 3200;
  const calm = matchMedia("(prefers-reduced-motion: reduce)");
  const one = (selector) => document.querySelector(selector);
  const all = (selector) => [...document.querySelectorAll(selector)];
  const tell = (name) => document.dispatchEvent(new CustomEvent("hangman:moment", { detail: { name } }));
  const animate = (element, frames, timing) => calm.matches || element?.animate(frames, { fill: "backwards", ...timing });
  const tiles = () => all("#board .word b");
  const inTurn = (index, count) => index * Math.min(TURN_MS, ALL_TURNS_MS / count);

  function read() {
    const { guessUrl, remaining, status } = one("#board")?.dataset ?? {};
    return { guessUrl, remaining: Number(remaining), status, blanks: tiles().map((tile) => tile.matches(".hidden")) };
  }

  function flip(tile, index, { length }) {
    const back = { color: "transparent", backgroundColor: "var(--line)" };
    const edgeOn = { transform: "rotateY(90deg) scale(1.2)", offset: 0.5 };
    const frames = [{ ...back, transform: "none" }, { ...back, ...edgeOn }, edgeOn, { transform: "none" }];
    animate(tile, frames, { duration: 340, delay: inTurn(index, length) });
  }

  function shake(element) {
    animate(element, { transform: [0, -9, 8, -6, 4, 0].map((x) => `translateX(${x}px)`) }, { duration: 360 });
  }

  function countUp(figure) {
    if (!figure || calm.matches) return;
    const [points, start] = [Number(figure.textContent), performance.now()];
    figure.style.minWidth = `${figure.textContent.length}ch`;
    const step = (now) => {
      const left = calm.matches ? 0 : Math.min(1, Math.max(0, 1 - (now - start) / COUNT_MS));
      figure.textContent = Math.round(points * (1 - left * left));
      if (left) requestAnimationFrame(step);
    };
    step(start);
  }

  function throwConfetti(tints, { count, after, over }) {
    for (let number = 0; number < count && !calm.matches; number++) {
      const bit = document.body.appendChild(document.createElement("span"));
      bit.className = `confetti ${tints[number % tints.length]}`;
      const [x, drift, spin] = [Math.random() * 96, Math.random() * 4, Math.random() * 6 - 3];
      const falling = { transform: [`translate(${x}vw, 0) rotate(0turn)`, `translate(${x + drift}vw, 108vh) rotate(${spin}turn)`] };
      const timing = { duration: over * (1 + Math.random() * 0.7), delay: after + (Math.random() * over) / 2, easing: "ease-in" };
      bit.animate(falling, timing).onfinish = () => bit.remove();
    }
  }

  function celebrate() {
    tell("win");
    const hop = { transform: ["none", "translateY(-28%) rotate(-5deg)", "none"] };
    tiles().forEach((tile, index, { length }) => animate(tile, hop, { duration: 380, delay: 400 + inTurn(index, length), fill: "none" }));
    countUp(one("#counted"));
    throwConfetti(["leaf", "gold", "sky"], { count: 36, after: 0, over: 1100 });
  }

  let before = read();
  document.addEventListener("htmx:afterSwap", () => {
    const [then, now] = [before, (before = read())];
    if (!now.guessUrl || now.guessUrl !== then.guessUrl || then.status !== "in_progress") return;
    const opened = tiles().filter((_tile, index) => then.blanks[index] && !now.blanks[index]);
    const missed = now.remaining < then.remaining;
    opened.forEach(flip);
    if (missed) [one("#board .words"), one("#scene")].forEach(shake);
    // A word that is still to be spelt is not won yet.
    if (now.status === "won") one("#ending") ? celebrate() : tell("hit");
    else if (now.status === "lost") tell("loss");
    else if (missed) tell(now.remaining === 1 ? "danger" : "miss");
    else if (opened.length) tell("hit");
  });

  // A spelling is sent as a plain form, so its result comes with a new page.
  document.addEventListener("DOMContentLoaded", () => {
    if (performance.getEntriesByType("navigation")[0]?.type !== "navigate") return;
    if (one(".praise")) tell("win");
    else if (one(".won #verdict[autofocus]")) celebrate();
    else if (one(".not-quite")) {
      shake(one(".comparison"));
      tell("miss");
    }
  });

  document.addEventListener("hangman:moment", ({ detail: { name } }) => {
    if (name === "podium") throwConfetti(all(".sprite .animal").map(({ id }) => id), { count: 72, after: WINNER_MS, over: 2200 });
  });
  calm.addEventListener("change", () => calm.matches && document.getAnimations().forEach((animation) => animation.finish()));
})();
