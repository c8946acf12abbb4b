// One set of listeners serves every picture on the page, also those that a notebook adds later.
(() => {
  if (window.spacySieve) return;
  window.spacySieve = true;

  const GAP = 8;
  let pinned = null; // the mention that was clicked, which stays shown when the pointer leaves
  let shown = null;
  let undo = [];

  const targetOf = (event) => event.composedPath()[0].closest?.(".sieve [data-entity]") ?? null;
  const find = (near, selector) => [...near.closest(".sieve").querySelectorAll(selector)];
  const mentionsOf = (button) =>
    find(button, `.sieve-mention[data-entity="${button.dataset.entity}"]:not(.sieve-resumed)`);

  function addClass(elements, name) {
    elements.forEach((element) => element.classList.add(name));
    undo.push(() => elements.forEach((element) => element.classList.remove(name)));
  }

  function show(element) {
    if (element === shown) return;
    undo.splice(0).forEach((step) => step());
    shown = element;
    if (!element?.isConnected) return;
    const { entity, mention } = element.dataset;
    if (entity) addClass(find(element, `[data-entity="${entity}"]`), "sieve-lit");
    if (mention) explain(element);
  }

  function explain(mention) {
    const { entity, mention: own, antecedents = "" } = mention.dataset;
    const partsOf = (index) => (index ? find(mention, `[data-mention="${index}"]`) : []);
    const targets = antecedents.split(" ").map(partsOf).filter((parts) => parts.length);
    const [name = mention, count] = find(mention, `.sieve-entity[data-entity="${entity}"] > span`);
    const reasons = mention.title;
    const unlinked = count && count.textContent !== "1" ? "Other mentions link to this one." : "Its only mention.";
    addClass([...partsOf(own), ...targets.flat()], "sieve-linked");

    const overlay = mention.closest(".sieve").appendChild(document.createElement("div"));
    overlay.className = "sieve-overlay";
    overlay.style.cssText = mention.style.cssText;
    // Drawn now, and again whenever the text moves: blocks get their true height only near the view.
    const observer = new ResizeObserver(() => {
      overlay.innerHTML = targets.map(([target]) => arc(boxOf(mention, overlay), boxOf(target, overlay))).join("");
      addCard(overlay, mention, [name.textContent, ...(reasons || unlinked).split("\n")]);
    });
    observer.observe(overlay);
    mention.title = ""; // the card takes the place of the browser's tooltip
    undo.push(() => {
      observer.disconnect();
      overlay.remove();
      mention.title = reasons;
    });
  }

  // The element's first line, measured from the overlay's corner.
  function boxOf(element, overlay) {
    const origin = overlay.getBoundingClientRect();
    const box = element.getClientRects()[0] ?? element.getBoundingClientRect();
    return { x: box.left + box.width / 2 - origin.left, top: box.top - origin.top, bottom: box.bottom - origin.top };
  }

  function arc(from, to) {
    const isAbove = to.bottom < from.top;
    const y = isAbove ? to.bottom : to.top;
    const bend = isAbove ? Math.max(12, (from.top - y) / 2) : 18;
    const curve = `M${from.x} ${from.top}C${from.x} ${from.top - bend} ${to.x} ${isAbove ? y + bend : y - bend} ${to.x} ${y}`;
    return `<svg><path d="${curve}"/><circle cx="${to.x}" cy="${y}" r="3.5"/></svg>`;
  }

  function addCard(overlay, mention, lines) {
    const card = overlay.appendChild(document.createElement("div"));
    card.className = "sieve-card";
    card.role = "tooltip";
    for (const line of lines) card.appendChild(document.createElement("div")).textContent = line;
    const origin = overlay.getBoundingClientRect();
    const box = mention.getBoundingClientRect();
    const height = card.offsetHeight + GAP;
    const goesAbove = box.bottom + height > Math.min(innerHeight, origin.bottom) && box.top - height > Math.max(0, origin.top);
    card.style.top = `${(goesAbove ? box.top - height : box.bottom + GAP) - origin.top}px`;
    card.style.left = `${Math.max(0, Math.min(box.left - origin.left, origin.width - card.offsetWidth - GAP))}px`;
  }

  // Go to the entity's next mention, or its previous one.
  function step(button, direction) {
    const mentions = mentionsOf(button);
    const current = mentions.indexOf(pinned);
    const next = current < 0 ? Math.min(direction, 0) : current + direction;
    pinned = mentions.at(next % mentions.length);
    pinned.scrollIntoView({ block: "center" });
    show(pinned);
    // Once more, when the blocks around it have their true height.
    requestAnimationFrame(() => requestAnimationFrame(() => pinned?.scrollIntoView({ block: "center" })));
  }

  for (const type of ["mouseover", "focusin"]) {
    document.addEventListener(type, (event) => {
      const target = targetOf(event);
      const isStepping = target?.matches(".sieve-entity") && mentionsOf(target).includes(pinned);
      show(target && !isStepping ? target : pinned);
    });
  }
  document.addEventListener("click", (event) => {
    const target = targetOf(event);
    if (target?.matches(".sieve-entity")) return step(target, event.shiftKey ? -1 : 1);
    pinned = target === pinned ? null : target;
    show(target);
  });
  document.addEventListener("keydown", (event) => {
    if (event.key === "Escape") show((pinned = null));
  });
})();
