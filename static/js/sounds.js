// Gives each `hangman:moment` a few notes, and some a buzz. One button turns both off.
(() => {
  "use strict";

  // A note is [semitones from middle C, start, length], with the times in seconds.
  const run = (pitches, gap, length, from = 0) => pitches.map((pitch, index) => [pitch, from + index * gap, length]);
  const chord = (pitches, start, length) => run(pitches, 0, length, start);
  const SOUNDS = {
    tap: { notes: [[7, 0, 0.04]], volume: 0.06, buzz: 8 },
    hit: { notes: run([12, 16, 19], 0.06, 0.16) },
    miss: { notes: run([-3, -8], 0.1, 0.2), buzz: 60 },
    danger: { notes: [...run([-3, -8], 0.1, 0.2), ...run([-11, -12], 0.18, 0.16, 0.45)], buzz: [60, 390, 40, 140, 40] },
    win: { notes: [...run([7, 12, 16], 0.1, 0.16), ...chord([12, 19, 24], 0.32, 0.6)], buzz: [30, 70, 30, 70, 90] },
    loss: { notes: [...run([4, 2, 0], 0.18, 0.24), [-5, 0.54, 0.6]], buzz: 180 },
    countdown: { notes: [[12, 0, 0.18]] },
    go: { notes: chord([19, 24], 0, 0.45), buzz: 40 },
    solve: { notes: run([19, 24], 0.09, 0.3), wallOnly: true },
    reveal: { notes: run([0, 4, 7, 12, 16, 19, 24], 0.17, 0.35, 0.15) },
    // Third, second and first land at these times.
    podium: { notes: [[7, 0.9, 0.4], [12, 2, 0.4], ...run([12, 12, 16], 0.13, 0.12, 3.1), ...chord([12, 16, 19, 24], 3.5, 1.2)] },
  };
  // A sound that had to wait longer than this for the browser's leave is no longer news.
  const STALE_MS = 400;
  const [panel, button, asleep] = ["sound", "mute", "sound-asleep"].map((id) => document.getElementById(id));
  const { place } = panel.dataset;
  const lastPlayed = new Map();
  let audio = null;
  let on = place !== "class";
  try {
    on = JSON.parse(localStorage.getItem(`sound-${place}`)) ?? on;
  } catch {
    // Without storage, the choice lasts for this page.
  }

  function show() {
    button.setAttribute("aria-pressed", on);
    // Nobody touches a wall while a round is on, so it has to ask for its gesture.
    asleep.hidden = !(on && place === "wall" && audio?.state !== "running");
  }

  // Browsers allow sound only after a gesture, and Safari only if this is called within one.
  function wake() {
    audio ??= Object.assign(new AudioContext(), { onstatechange: show });
    return audio.resume().catch(() => {});
  }

  function sound([pitch, start, length], volume) {
    const [tone, level, at] = [audio.createOscillator(), audio.createGain(), audio.currentTime + start];
    tone.type = "triangle";
    tone.frequency.value = 261.63 * 2 ** (pitch / 12);
    level.gain.setValueAtTime(0, at);
    level.gain.linearRampToValueAtTime(volume, at + 0.01);
    level.gain.exponentialRampToValueAtTime(0.001, at + length);
    tone.connect(level).connect(audio.destination);
    tone.start(at);
    tone.stop(at + length);
  }

  async function play(name) {
    const { notes, volume = 0.18, buzz, wallOnly } = SOUNDS[name] ?? {};
    const asked = performance.now();
    if (!on || !notes || document.hidden || (wallOnly && place !== "wall")) return;
    // Ten who solve at once are one sound, and not one ten times as loud.
    if (asked - (lastPlayed.get(name) ?? -Infinity) < 50) return;
    lastPlayed.set(name, asked);
    if (buzz && navigator.userActivation?.hasBeenActive !== false) navigator.vibrate?.(buzz);
    if (audio?.state !== "running") {
      await wake();
      if (!on || performance.now() - asked > STALE_MS) return;
    }
    for (const note of notes) sound(note, volume);
  }

  function toggle() {
    // While it asks for a gesture, a press is that gesture.
    if (asleep.hidden) on = !on;
    try {
      localStorage.setItem(`sound-${place}`, on);
    } catch {
      // As above.
    }
    if (on) {
      play("hit");
    } else {
      // Closing it also stops the notes that are still to come.
      audio?.close();
      audio = null;
    }
    show();
  }

  if (!window.AudioContext) return;
  for (const gesture of ["click", "keydown"]) {
    document.addEventListener(gesture, ({ target }) => on && !button.contains(target) && wake(), true);
  }
  document.addEventListener("hangman:moment", ({ detail }) => play(detail.name));
  button.addEventListener("click", toggle);
  if (on && place === "wall") wake();
  show();
  panel.hidden = false;
})();
