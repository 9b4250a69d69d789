// An htmx swap that edits the page in place. Replacing an element would drop the focus, wipe
// what is being typed, and keep a live region from announcing its new text.
(() => {
  "use strict";

  // These say what the player did, and not what the server knows.
  const THE_PLAYERS = new Set(["open", "autofocus"]);

  function morph(old, fresh) {
    if (old.nodeType !== Node.ELEMENT_NODE) {
      if (old.nodeValue !== fresh.nodeValue) old.nodeValue = fresh.nodeValue;
      return;
    }
    for (const { name } of [...old.attributes]) {
      if (!fresh.hasAttribute(name) && !THE_PLAYERS.has(name)) old.removeAttribute(name);
    }
    for (const { name, value } of fresh.attributes) {
      if (old.getAttribute(name) !== value && !THE_PLAYERS.has(name)) old.setAttribute(name, value);
    }
    morphChildren(old, fresh);
  }

  // A wrapper without an id goes by the first one inside it.
  const idOf = (node) => node.getAttribute?.("id") ?? node.querySelector?.("[id]")?.getAttribute("id") ?? "";
  const alike = (a, b) => a.nodeName === b.nodeName && idOf(a) === idOf(b);

  // What stays is never moved, since that drops the focus too: what stands in its way goes.
  function morphChildren(old, fresh) {
    let place = old.firstChild;
    for (const child of [...fresh.childNodes]) {
      let match = place;
      if (idOf(child)) while (match && !alike(match, child)) match = match.nextSibling;
      if (match && alike(match, child)) {
        while (place !== match) place = removeAndStep(place);
        place = match.nextSibling;
        morph(match, child);
      } else {
        child.querySelectorAll?.("[autofocus]").forEach((node) => node.removeAttribute("autofocus"));
        old.insertBefore(child, place);
      }
    }
    while (place) place = removeAndStep(place);
  }

  function removeAndStep(node) {
    const next = node.nextSibling;
    node.remove();
    return next;
  }

  // What `fresh` does not hold stays as it is.
  function morphParts(old, fresh) {
    fresh.removeAttribute("data-only-changes");
    Object.assign(old.dataset, fresh.dataset);
    for (const part of [...fresh.children]) {
      const oldPart = document.getElementById(part.id);
      if (oldPart) morph(oldPart, part);
    }
  }

  htmx.defineExtension("morph", {
    handleSwap(style, target, fragment) {
      if (style !== "morph") return false;
      // The server may answer with just the part that changed.
      const fresh = fragment.firstElementChild;
      const old = document.getElementById(fresh.id) ?? target;
      if (fresh.hasAttribute("data-only-changes")) morphParts(old, fresh);
      else morph(old, fresh);
      return [];
    },
  });
})();
