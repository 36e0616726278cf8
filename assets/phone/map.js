/** @typedef {import("./wire.js").Point} Point */

/**
 * @typedef {object} Hands What the player's fingers do.
 * @property {(at: Point, reach: number) => void} tap
 * @property {(at: Point, reach: number) => ((offset: Point) => void) | null} grasp Gives what follows the drag.
 * @property {() => void} redraw
 */

const fingerPixels = 18;
const wobblePixels = 8;

/** The camera, and the gestures on the map: tap, drag, pan and pinch. */
export class MapView {
  /**
   * @param {HTMLCanvasElement} canvas
   * @param {Hands} hands
   */
  constructor(canvas, hands) {
    this.canvas = canvas;
    this.hands = hands;
    this.camera = { scale: 1, x: 0, y: 0 };
    /** @type {Point} */
    this.size = [1, 1];
    this.isWhole = true;
    /** @type {Map<number, Point>} */
    this.fingers = new Map();
    /** @type {{from: Point, hasMoved: boolean, drag: ((offset: Point) => void) | null} | null} */
    this.gesture = null;
    canvas.addEventListener("pointerdown", (event) => this.press(event));
    canvas.addEventListener("pointermove", (event) => this.move(event));
    canvas.addEventListener("pointerup", (event) => this.release(event, true));
    canvas.addEventListener("pointercancel", (event) => this.release(event, false));
    // Or else the browser takes a quick drag for a fling, and spends the next tap on stopping it.
    canvas.addEventListener("touchstart", (event) => event.preventDefault(), { passive: false });
    canvas.addEventListener("wheel", (event) => {
      event.preventDefault();
      this.zoom([event.offsetX, event.offsetY], 2 ** (-event.deltaY / 400));
    });
    new ResizeObserver(() => this.settle()).observe(canvas);
  }

  /** @returns {Point} */
  get window() {
    return [this.canvas.clientWidth, this.canvas.clientHeight];
  }

  get fittingScale() {
    return Math.max(1e-6, Math.min((this.window[0] - 12) / this.size[0], (this.window[1] - 12) / this.size[1]));
  }

  /** @param {Point} size */
  showWhole(size) {
    this.size = size;
    this.isWhole = true;
    this.settle();
  }

  /** @param {Point} at */
  closeIn([x, y]) {
    const { camera, window } = this;
    camera.scale = Math.max(camera.scale, this.fittingScale * 2);
    [camera.x, camera.y] = [window[0] / 2 - x * camera.scale, window[1] / 2 - y * camera.scale];
    this.isWhole = false;
    this.settle();
  }

  /** Keeps some of the table in the middle of the window. */
  settle() {
    const { camera, size, window } = this;
    camera.scale = this.isWhole ? this.fittingScale : camera.scale;
    /** @type {(corner: number, axis: number) => number} */
    const kept = (corner, axis) => {
      const across = size[axis] * camera.scale;
      return this.isWhole ? (window[axis] - across) / 2 : Math.max(window[axis] / 2 - across, Math.min(window[axis] / 2, corner));
    };
    [camera.x, camera.y] = [kept(camera.x, 0), kept(camera.y, 1)];
    this.hands.redraw();
  }

  /**
   * @param {Point} pixel
   * @returns {Point}
   */
  pointAt([x, y]) {
    return [(x - this.camera.x) / this.camera.scale, (y - this.camera.y) / this.camera.scale];
  }

  /**
   * @param {Point} about
   * @param {number} factor
   */
  zoom(about, factor) {
    const { camera } = this;
    const [x, y] = this.pointAt(about);
    camera.scale = Math.max(this.fittingScale * 0.7, Math.min(this.fittingScale * 24, camera.scale * factor));
    [camera.x, camera.y] = [about[0] - x * camera.scale, about[1] - y * camera.scale];
    this.isWhole = false;
    this.settle();
  }

  /** @param {PointerEvent} event */
  press(event) {
    /** @type {Point} */
    const from = [event.offsetX, event.offsetY];
    this.canvas.setPointerCapture(event.pointerId);
    this.fingers.set(event.pointerId, from);
    const isAlone = this.fingers.size === 1;
    const drag = isAlone ? this.hands.grasp(this.pointAt(from), fingerPixels / this.camera.scale) : null;
    this.gesture = { from, hasMoved: !isAlone, drag };
  }

  /** @param {PointerEvent} event */
  move(event) {
    const last = this.fingers.get(event.pointerId);
    const { gesture, camera } = this;
    /** @type {Point} */
    const now = [event.offsetX, event.offsetY];
    if (!last || !gesture || (!gesture.hasMoved && distance(now, gesture.from) < wobblePixels)) {
      return;
    }
    gesture.hasMoved = true;
    this.fingers.set(event.pointerId, now);
    const other = [...this.fingers.values()].find((finger) => finger !== now);
    if (gesture.drag) {
      gesture.drag([(now[0] - gesture.from[0]) / camera.scale, (now[1] - gesture.from[1]) / camera.scale]);
      return;
    }
    camera.x += (now[0] - last[0]) / this.fingers.size;
    camera.y += (now[1] - last[1]) / this.fingers.size;
    const middle = /** @type {Point} */ (other ? [(now[0] + other[0]) / 2, (now[1] + other[1]) / 2] : now);
    this.zoom(middle, other ? distance(now, other) / Math.max(1, distance(last, other)) : 1);
  }

  /**
   * @param {PointerEvent} event
   * @param {boolean} counts
   */
  release(event, counts) {
    if (this.fingers.delete(event.pointerId) && counts && this.gesture && !this.gesture.hasMoved) {
      this.hands.tap(this.pointAt(this.gesture.from), fingerPixels / this.camera.scale);
    }
  }
}

/**
 * @param {number[]} a
 * @param {number[]} b
 */
export function distance(a, b) {
  return Math.hypot(a[0] - b[0], a[1] - b[1]);
}
