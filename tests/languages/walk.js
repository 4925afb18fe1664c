// Runs in the page before the app does. It notes all text that appears, and whether it fits, and
// presses buttons.
(() => {
  const ATTRIBUTES = [
    "aria-label",
    "aria-description",
    "aria-valuetext",
    "title",
    "placeholder",
    "alt",
  ];
  const NOTATION = "code, pre, kbd, textarea, noscript, script, style, [translate=no]";
  const texts = new Set();
  const dialogs = new Set();
  const clipped = new Set();
  let requests = 0;

  function read(root) {
    const walker = document.createTreeWalker(root, NodeFilter.SHOW_ELEMENT | NodeFilter.SHOW_TEXT);
    for (let node = root; node; node = walker.nextNode()) {
      if (node instanceof Element && node.translate !== false) {
        for (const name of ATTRIBUTES) texts.add(node.getAttribute(name) ?? "");
        if (node.matches(".dialog-head h2")) dialogs.add(node.textContent);
      } else if (node instanceof Text && node.parentElement?.closest(NOTATION) === null) {
        texts.add(node.data);
      }
    }
  }
  new MutationObserver((changes) => {
    for (const change of changes) {
      (change.type === "childList" ? change.addedNodes : [change.target]).forEach(read);
    }
  }).observe(document, {
    subtree: true,
    childList: true,
    characterData: true,
    attributeFilter: ATTRIBUTES,
  });
  // Painting would be most of the walk's cost.
  addEventListener("DOMContentLoaded", () => {
    document.documentElement.style.opacity = "0";
  });

  const send = fetch;
  window.fetch = (...request) => {
    requests++;
    return send(...request).finally(() => requests--);
  };

  async function settle() {
    for (let calm = 0; calm < 3; calm = requests ? 0 : calm + 1) {
      await new Promise(requestAnimationFrame);
    }
  }

  /** Whether text reaches out of its control, of a box that cuts it off, or of the screen. */
  function overflows(text) {
    const range = new Range();
    range.selectNode(text);
    const { left, right, width } = range.getBoundingClientRect();
    const leaves = (box) => left < box.left - 2 || right > box.right + 2;
    if (!width) return false;
    for (let box = text.parentElement; box !== document.body; box = box.parentElement) {
      const { overflowX, clipPath, opacity } = getComputedStyle(box);
      if (clipPath === "inset(50%)" || opacity === "0") return false; // For screen readers alone.
      if (overflowX === "auto" && !box.matches("dialog, .dialog-body, main")) return false;
      const holds = overflowX !== "visible" || box.matches("button, .button, .chip, td, th");
      if (holds && box.getClientRects().length && leaves(box.getBoundingClientRect())) return true;
    }
    return leaves({ left: 0, right: document.documentElement.clientWidth });
  }

  function measure() {
    const top = document.querySelector("dialog[open]") ?? document.body;
    const walker = document.createTreeWalker(top, NodeFilter.SHOW_TEXT);
    for (let text = walker.nextNode(); text; text = walker.nextNode()) {
      const { parentElement: parent, data } = text;
      const shown = parent.checkVisibility({ visibilityProperty: true }) && /\p{L}/u.test(data);
      if (shown && !parent.closest(NOTATION) && overflows(text)) clipped.add(data);
    }
  }

  /** Presses one control of each kind in the part of the page that is on top, and in what it opens. */
  async function explore() {
    // Every screen has the same dialogs, and their options need trying only once in a walk.
    const options = JSON.parse(sessionStorage.walkedOptions ?? "[]");
    const pressed = new Set(options);
    const top = () => document.querySelector("dialog[open]");
    const kind = (control) =>
      [
        top()?.querySelector("h2").textContent,
        control.closest(".game-box")?.ariaLabel,
        control.className,
        control.ariaLabel,
        (control.closest("label") ?? control).textContent,
      ]
        .join()
        .replace(/[\d.,%]/g, "")
        .slice(0, 90);
    const next = (scope) =>
      [
        ...scope.querySelectorAll(
          "button.button, .hd-news, input[type=radio], input[type=checkbox], [aria-haspopup]",
        ),
      ].find(
        (each) =>
          !each.disabled &&
          !each.closest(".dialog-head, .dialog-actions, .result, form > .row") &&
          each.type !== "submit" &&
          !pressed.has(kind(each)),
      );
    const here = location.pathname;
    let opener = null;
    while (location.pathname === here) {
      await settle();
      if (window.walk.measuring) measure();
      const dialog = top();
      const control = next(dialog ?? document);
      if (control) {
        pressed.add(kind(control));
        if (dialog && control.matches("input")) {
          options.push(kind(control));
          sessionStorage.walkedOptions = JSON.stringify(options);
        }
        // A menu closes when an item is chosen, so it is opened again for the next one.
        if (dialog?.querySelector(".menu")) pressed.delete(opener);
        if (!dialog) opener = kind(control);
        control.click();
      } else if (dialog) dialog.close();
      else break;
    }
  }

  const seen = () => ({ texts: [...texts], dialogs: [...dialogs], clipped: [...clipped] });
  window.walk = { explore, seen, measuring: navigator.language !== "en-XA" };
})();
