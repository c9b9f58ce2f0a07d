// Drops the input that a player did not mean: a held Enter on a button, and the second half of a
// double click on a button that has since given way to something else.

const doubleClick = 500; // milliseconds
const slip = 4; // pixels

export function dropRepeats() {
  addEventListener("keydown", (event) => { if (event.repeat && event.key === "Enter" && event.target instanceof HTMLButtonElement) event.preventDefault(); });

  /** @type {{control: Element, click: MouseEvent} | undefined} */ let last;
  /** @param {MouseEvent} event */
  function guard(event) {
    const control = event.target instanceof Element ? event.target.closest("button") : null;
    if (last && control !== last.control && (event.detail > 1 || event.timeStamp - last.click.timeStamp < doubleClick)
      && Math.hypot(event.clientX - last.click.clientX, event.clientY - last.click.clientY) <= slip) {
      event.preventDefault();
      event.stopPropagation();
    } else if (event.type === "click" && event.detail > 0) {
      last = control ? { control, click: event } : undefined;
    }
  }
  addEventListener("pointerdown", guard, { capture: true });
  addEventListener("click", guard, { capture: true });
}
