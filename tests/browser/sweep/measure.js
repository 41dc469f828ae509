// Looks at the page as it is laid out now, and gives its faults as [kind, description].
// `enlarged` says that the text size has been doubled since the last look.
async (enlarged) => {
  const FINGER = 44;
  const CONTROLS = `a[href], button, input:not([type=hidden]), select, textarea, summary, [data-move],
    [role=button], [role=link], [role=tab], [role=checkbox], [role=radio], [role=switch], [role=slider]`;

  await document.fonts.ready;
  await new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(() => setTimeout(done))));

  const faults = [];
  const page = document.documentElement;
  const root = [...document.querySelectorAll("dialog:modal")].at(-1) ?? document.body;
  const style = getComputedStyle;
  const report = (kind, element, what) => {
    const words = (element.ariaLabel ?? element.textContent).trim().slice(0, 30);
    faults.push([kind, `${tag(element)} «${words}» ${what}`]);
  };
  const tag = (element) => [element.localName, ...element.classList].join(".");
  const scrolls = (overflow) => overflow === "auto" || overflow === "scroll";
  const around = (element) => {
    const parent = element.parentElement;
    const stays = !parent || parent === document.body || element === root;
    return stays ? [] : [parent, ...around(parent)];
  };

  // All that a sighted person is meant to see. A drawing counts as one thing.
  const shown = [];
  (function gather(element) {
    const { display, clipPath, opacity } = style(element);
    if (display === "none" || clipPath === "inset(50%)" || element.inert) return;
    if (opacity === "0" && element !== root && !element.matches(CONTROLS)) return;
    if (element.checkVisibility({ visibilityProperty: true })) shown.push(element);
    if (element.localName !== "svg" && element.localName !== "select") [...element.children].forEach(gather);
  })(root);
  const ownText = (element) =>
    [...element.childNodes].filter((node) => node.nodeType === 3 && node.data.trim());

  function sideways() {
    const blame = (frame) => {
      const edge = frame.getBoundingClientRect().left + frame.clientWidth;
      const beyond = (element) =>
        element.getBoundingClientRect().right > edge || element.scrollWidth > frame.clientWidth;
      const inside = shown.filter((element) => frame.contains(element) && beyond(element));
      const culprit = inside.find((element, index) => !element.contains(inside[index + 1])) ?? frame;
      report("sideways", culprit, `makes ${tag(frame)} ${frame.scrollWidth} px wide`);
    };
    if (root === document.body && page.scrollWidth > page.clientWidth) blame(page);
    const range = document.createRange();
    for (const element of shown) {
      // A table of figures may scroll inside its own frame, as WCAG allows.
      const frame = scrolls(style(element).overflowX) && !element.querySelector(":scope > table");
      if (frame && element.scrollWidth > element.clientWidth + 1) blame(element);
      for (const text of ownText(element)) {
        range.selectNode(text);
        const { left, right } = range.getBoundingClientRect();
        if (left + scrollX >= -1 && right + scrollX <= page.clientWidth + 1) continue;
        const meant = (box) => scrolls(style(box).overflowX) || style(box).textOverflow === "ellipsis";
        if (![element, ...around(element)].some(meant)) report("sideways", element, "runs off the screen");
      }
    }
  }

  function flat() {
    for (const element of shown) {
      const { overflowY, fontSize, display } = style(element);
      const clips = overflowY !== "visible" && display !== "inline" && element.textContent.trim();
      const line = Number.parseFloat(fontSize);
      const height = element.clientHeight;
      if (clips && height < line * 0.75 && element.scrollHeight > height + line / 4)
        report("flat", element, `is ${height} px tall and holds ${element.scrollHeight}`);
      const picture = element.matches("img, canvas, [role=img]") && element.complete !== false;
      if (picture && element.getBoundingClientRect().height < 4) report("flat", element, "has no height");
    }
  }

  // As a person can, and unlike scrollIntoView, which also moves what has `overflow: hidden`.
  function bringTo(element, share) {
    const shift = (start, size, from, room) => start - from - (room - size) * share;
    for (const frame of around(element)) {
      const [box, port] = [element.getBoundingClientRect(), frame.getBoundingClientRect()];
      const { overflowX, overflowY } = style(frame);
      const left = scrolls(overflowX) ? shift(box.left, box.width, port.left, frame.clientWidth) : 0;
      const top = scrolls(overflowY) ? shift(box.top, box.height, port.top, frame.clientHeight) : 0;
      if (left || top) frame.scrollBy({ left, top, behavior: "instant" });
    }
    const locked = [page, document.body].some((box) => /hidden|clip/.test(style(box).overflowY));
    const box = element.getBoundingClientRect();
    if (!locked) scrollBy({ top: shift(box.top, box.height, 0, innerHeight), behavior: "instant" });
  }

  function takesAFinger(target) {
    const { left, top, width, height } = target.getBoundingClientRect();
    const edge = FINGER / 2 - 0.5;
    const cross = [
      [edge, 0],
      [0, edge],
      [-edge, 0],
      [0, -edge],
      [0, 0],
    ];
    return cross.every(([dx, dy]) =>
      target.contains(document.elementFromPoint(left + width / 2 + dx, top + height / 2 + dy)),
    );
  }

  // How much of a control answers a finger, and what lies on its middle.
  function reach(target) {
    const box = target.getBoundingClientRect();
    const hit = (x, y) => target.contains(document.elementFromPoint(x, y));
    const at = (across, down) => [box.left + box.width * across, box.top + box.height * down];
    const run = (x, y, dx, dy) => {
      let [near, far] = [0, FINGER];
      if (hit(x + dx * far, y + dy * far)) return far;
      while (far - near > 0.4) {
        const half = (near + far) / 2;
        hit(x + dx * half, y + dy * half) ? (near = half) : (far = half);
      }
      return far;
    };
    const [x, y] = at(0.5, 0.5);
    const top = document.elementFromPoint(x, y);
    // Cards in a fan lie on one another, and what matters is the strip that is left.
    const fanned = top?.closest(CONTROLS)?.classList[0] === target.classList[0] && target.classList.length;
    const spots = fanned ? [0.5, 0.25, 0.08, 0.75, 0.92] : [0.5];
    let best = [0, 0];
    for (const [x, y] of spots.flatMap((down) => spots.map((across) => at(across, down)))) {
      if (!hit(x, y)) continue;
      const size = [run(x, y, 1, 0) + run(x, y, -1, 0), run(x, y, 0, 1) + run(x, y, 0, -1)];
      if (Math.min(...size) > Math.min(...best)) best = size;
      if (Math.min(...best) >= FINGER - 0.5) return { enough: true };
    }
    return { best, top };
  }

  function controls() {
    const places = [page, ...shown].map((frame) => [frame, frame.scrollLeft, frame.scrollTop]);
    for (const control of shown.filter((element) => element.matches(CONTROLS))) {
      const inSentence = style(control).display === "inline" && ownText(control.parentElement).length;
      if (inSentence || (control.disabled && style(control).pointerEvents === "none")) continue;
      const target = control.closest("label") ?? control;
      if (takesAFinger(target)) continue;
      bringTo(target, 0.5);
      if (takesAFinger(target)) continue;
      const { width, height } = target.getBoundingClientRect();
      if (Math.min(width, height) < FINGER - 0.5) {
        report("small", target, `is ${Math.round(width)}×${Math.round(height)} px`);
        continue;
      }
      // A bar that stays in sight may lie on the middle of the screen.
      const tries = new Map();
      const free = [0.5, 0.25, 0.75, 0, 1].some((share) => {
        bringTo(target, share);
        const { y } = target.getBoundingClientRect();
        return tries.set(y, tries.get(y) ?? reach(target)).get(y).enough;
      });
      if (free) continue;
      const { best, top } = [...tries.values()].reduce((a, b) =>
        Math.min(...b.best) > Math.min(...a.best) ? b : a,
      );
      if (best[0]) report("covered", target, `has ${Math.round(Math.min(...best))} px left to touch`);
      else report("covered", target, top ? `is under ${tag(top)}` : "is off the screen");
    }
    for (const [frame, left, top] of places)
      if (frame.scrollLeft !== left || frame.scrollTop !== top)
        frame.scrollTo({ left, top, behavior: "instant" });
  }

  // Text may stop short of double, to leave room for the rest; a heading that is large already need not grow.
  function text() {
    const sizes = new Map();
    for (const element of shown) {
      if (!ownText(element).length && !element.matches("select, textarea, input:not([type]), [type=text]"))
        continue;
      const [before, size] = [window.textSizes?.get(element), Number.parseFloat(style(element).fontSize)];
      sizes.set(element, size);
      if (enlarged && size < before * 1.5 - 0.1 && size < 32)
        report("text", element, `goes from ${Math.round(before)} to ${Math.round(size)} px`);
    }
    window.textSizes = sizes;
  }

  for (const check of [sideways, flat, controls, text]) check();
  return faults;
};
