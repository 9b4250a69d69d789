// Shows a game's guesses one at a time. The page holds them all, and without a script shows them all.
(() => {
  "use strict";

  const STEP_MS = 1600;
  const byId = (id) => document.getElementById(id);
  byId("stump")?.addEventListener("submit", () => (byId("thinking").textContent = byId("thinking").dataset.text));
  if (!byId("steps")) return;

  const toCome = [...byId("steps").children];
  const [controls, pause, afterwards] = ["watching", "pause", "afterwards"].map(byId);
  let timer = null;

  function showNext() {
    const step = toCome.shift();
    if (!step) return showAll();
    step.hidden = false;
    byId("announcer").textContent = step.querySelector(".said").textContent;
    controls.scrollIntoView({ block: "nearest" });
  }

  function showAll() {
    clearInterval(timer);
    for (const part of [...toCome.splice(0), afterwards]) part.hidden = false;
    controls.hidden = true;
    byId("verdict").focus({ preventScroll: true });
    afterwards.scrollIntoView({ block: "nearest" });
  }

  function togglePause() {
    clearInterval(timer);
    timer = timer ? null : setInterval(showNext, STEP_MS);
    [pause.textContent, pause.dataset.other] = [pause.dataset.other, pause.textContent];
  }

  pause.addEventListener("click", togglePause);
  byId("skip").addEventListener("click", showAll);
  byId("next").addEventListener("click", () => {
    if (timer) togglePause();
    showNext();
  });

  for (const part of [...toCome, afterwards]) part.hidden = true;
  controls.hidden = false;
  showNext();
  timer = setInterval(showNext, STEP_MS);
})();
