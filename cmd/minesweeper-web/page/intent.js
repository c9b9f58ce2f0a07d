// Decides which input the player meant, before anything else sees it.

const doubleTap = 500, glide = 150; // milliseconds
let stillFrom = 0;

/** Says that the board has moved or been replaced. Presses under way end, and for a while none begins. @param {number} milliseconds */
export function unsettle(milliseconds) {
  stillFrom = performance.now() + milliseconds;
  dispatchEvent(new Event("unsettled"));
}

export function dropAccidents() {
  /** The latest click, if it was on a control. @type {{control: Element, x: number, y: number, time: number} | undefined} */ let last;
  let isSwiped = false, slip = 0;

  /** A second tap counts only on a control that is still there, and may be repeated. @param {MouseEvent} event @param {Element | null} control */
  const isEcho = (event, control) => last && (event.detail > 1 || event.timeStamp - last.time < doubleTap)
    && Math.hypot(event.clientX - last.x, event.clientY - last.y) <= slip
    && (control === last.control ? control.matches("[data-once]") : !last.control.contains(document.elementFromPoint(last.x, last.y)));

  /** @param {PointerEvent} event */
  function guard(event) {
    const target = /** @type {Element} */ (event.target), control = target.closest("button, label, summary"), isDown = event.type === "pointerdown";
    if (isDown) slip = event.pointerType === "mouse" ? 10 : 24; // pixels
    if (isEcho(event, control) || (isDown && target.closest("#board") && event.timeStamp < stillFrom)) {
      event.preventDefault();
      event.stopPropagation();
    } else if (isDown) isSwiped = false;
    else if (event.detail > 0) last = control ? { control, x: event.clientX, y: event.clientY, time: event.timeStamp } : undefined;
  }
  for (const type of /** @type {const} */ (["pointerdown", "click"])) addEventListener(type, guard, { capture: true });
  for (const type of ["pointercancel", "touchmove"]) addEventListener(type, () => { isSwiped = true; });
  for (const type of ["scroll", "scrollend"]) addEventListener(type, () => { if (isSwiped) unsettle(glide); }, { capture: true });
  addEventListener("keydown", (event) => {
    last = undefined;
    if (event.repeat && event.key === "Enter" && event.target instanceof HTMLButtonElement) event.preventDefault();
  });
}
