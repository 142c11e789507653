// A press that travels less than this is a tap, and is left to the square's click.
const SLOP_PX = 8;

/** @param {HTMLElement} board @param {(square: string, how: "lift" | "drop") => void} choose */
export function enableDragging(board, choose) {
  /** @type {{square: HTMLElement, x: number, y: number, ghost?: HTMLElement} | null} */
  let press = null;
  let dropped = false;

  /** @param {EventTarget | null} target */
  const squareOf = (target) => (target instanceof Element && board.contains(target) ? target.closest("button") : null);

  const release = () => {
    press?.ghost?.remove();
    delete board.dataset.dragging;
    press = null;
  };

  board.addEventListener("pointerdown", (event) => {
    release();
    const square = squareOf(event.target);
    if (event.isPrimary && event.button === 0 && square?.classList.contains("movable")) {
      press = { square, x: event.clientX, y: event.clientY };
    }
  });

  board.addEventListener("pointermove", (event) => {
    if (!press || !event.isPrimary) return;
    if (!event.buttons) return release();
    if (!press.ghost) {
      const piece = press.square.querySelector("img");
      if (!piece || Math.hypot(event.clientX - press.x, event.clientY - press.y) < SLOP_PX) return;
      press.ghost = /** @type {HTMLElement} */ (piece.cloneNode());
      press.ghost.className = "ghost";
      press.ghost.style.width = `${press.square.offsetWidth}px`;
      document.body.append(press.ghost);
      board.setPointerCapture(event.pointerId);
      board.dataset.dragging = "";
      choose(press.square.dataset.square ?? "", "lift");
    }
    press.ghost.style.translate = `calc(${event.clientX}px - 50%) calc(${event.clientY}px - 50%)`;
  });

  board.addEventListener("pointerup", (event) => {
    const dragged = press?.ghost && press.square;
    release();
    if (!dragged) return;
    dropped = true;
    setTimeout(() => {
      dropped = false;
    });
    const target = squareOf(document.elementFromPoint(event.clientX, event.clientY));
    if (target && target !== dragged) choose(target.dataset.square ?? "", "drop");
  });

  board.addEventListener("pointercancel", release);
  // The click that ends a drag is not a tap as well.
  board.addEventListener("click", (event) => dropped && event.stopPropagation(), { capture: true });
}
