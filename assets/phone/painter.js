/** @typedef {import("./wire.js").Point} Point */
/** @typedef {import("./wire.js").Item} Item */
/** @typedef {import("./wire.js").Label} Label */
/** @typedef {import("./wire.js").Pen} Pen */
/** @typedef {{scale: number, x: number, y: number}} Camera Pixels to a unit, and the pixel of the table's corner. */

const tilePixels = 512;
const deepestLevel = 6;
const labelOrder = ["badge", "result", "measure", "tag", "counter", "status", "name", "place"];

/** Draws one frame of the map. */
export class Painter {
  /**
   * @param {CanvasRenderingContext2D} context In the page's pixels.
   * @param {Camera} camera
   * @param {Point} window
   * @param {import("./pictures.js").Pictures} pictures
   */
  constructor(context, camera, window, pictures) {
    this.context = context;
    this.camera = camera;
    this.window = window;
    this.pictures = pictures;
  }

  /**
   * @param {number} x
   * @param {number} y
   * @returns {Point}
   */
  pixelOf(x, y) {
    return [this.camera.x + x * this.camera.scale, this.camera.y + y * this.camera.scale];
  }

  /**
   * Coarser tiles stand in until the sharp ones come.
   * @param {Point} size
   * @param {number} version
   */
  terrain(size, version) {
    const { context, camera } = this;
    const longest = Math.max(...size) * camera.scale;
    const sharpness = Math.min(devicePixelRatio, 2.5);
    const wanted = Math.max(0, Math.min(deepestLevel, Math.ceil(Math.log2((longest * sharpness) / tilePixels) - 0.1)));
    context.save();
    context.beginPath();
    context.rect(camera.x, camera.y, size[0] * camera.scale, size[1] * camera.scale);
    context.fillStyle = "#4a5a35";
    context.fill();
    context.clip();
    for (let level = 0; level <= wanted; ++level) {
      const side = longest / 2 ** level;
      /** @type {(corner: number, axis: number) => Point} */
      const span = (corner, axis) => [
        Math.max(0, Math.floor(-corner / side)),
        Math.min(size[axis] * camera.scale - 0.01, this.window[axis] - corner) / side,
      ];
      const [[left, right], [top, bottom]] = [span(camera.x, 0), span(camera.y, 1)];
      for (let row = top; row < bottom; ++row) {
        for (let column = left; column < right; ++column) {
          const tile = [level, column, row];
          const image = this.pictures.get(`${version} ${tile}`, level === 0 || level === wanted ? { tile } : undefined);
          if (image) {
            // A little over, so that no seam shows.
            context.drawImage(image, camera.x + column * side, camera.y + row * side, side + 0.5, side + 0.5);
          }
        }
      }
    }
    context.restore();
  }

  /** @param {Item} item */
  item(item) {
    const { context } = this;
    if (item.sprite !== undefined) {
      this.sprite(item);
      return;
    }
    context.beginPath();
    if (item.at) {
      context.arc(...this.pixelOf(...item.at), item.dot || (item.radius || 0) * this.camera.scale, 0, 2 * Math.PI);
    }
    for (const points of item.rings || [item.line || []]) {
      for (let index = 0; index < points.length; index += 2) {
        const pixel = this.pixelOf(points[index], points[index + 1]);
        index === 0 ? context.moveTo(...pixel) : context.lineTo(...pixel);
      }
      if (item.rings) {
        context.closePath();
      }
    }
    if (item.arrow && item.line && item.line.length >= 4) {
      this.arrowhead(item.line.slice(-4));
    }
    if (item.fill) {
      context.fillStyle = item.fill;
      context.fill("evenodd");
    }
    if (item.pen) {
      this.stroke(item.pen);
    }
  }

  /** @param {number[]} leg */
  arrowhead([fromX, fromY, toX, toY]) {
    const [x, y] = this.pixelOf(toX, toY);
    for (const turn of [-2.7, 2.7]) {
      const angle = Math.atan2(toY - fromY, toX - fromX) + turn;
      this.context.moveTo(x, y);
      this.context.lineTo(x + 11 * Math.cos(angle), y + 11 * Math.sin(angle));
    }
  }

  /** @param {Pen} pen */
  stroke([colour, pixels, dashed, cased, leastWidth]) {
    const { context } = this;
    const width = Math.max(pixels * 0.8, leastWidth * this.camera.scale);
    context.setLineDash(dashed ? [7, 5] : []);
    if (cased) {
      context.strokeStyle = "#00000059";
      context.lineWidth = width + 2;
      context.stroke();
    }
    context.strokeStyle = colour;
    context.lineWidth = width;
    context.stroke();
  }

  /** @param {Item} item */
  sprite({ sprite, at = [0, 0], facing = 0, across = 1, opacity = 1 }) {
    const side = across * this.camera.scale;
    const [x, y] = this.pixelOf(...at);
    if (Math.min(x, y) < -side || x > this.window[0] + side || y > this.window[1] + side) {
      return;
    }
    const pixels = side * devicePixelRatio > 128 ? 384 : 96;
    const image = this.pictures.get(`${sprite} at ${pixels}`, { sprite, pixels }) || this.pictures.get(`${sprite} at 96`);
    if (image) {
      this.context.save();
      this.context.globalAlpha = opacity;
      this.context.translate(x, y);
      this.context.rotate((facing * Math.PI) / 180);
      this.context.drawImage(image, -side / 2, -side / 2, side, side);
      this.context.restore();
    }
  }

  /**
   * One that would cover a more important one is left out.
   * @param {Label[]} labels
   */
  labels(labels) {
    const { context } = this;
    /** @type {number[][]} */
    const taken = [];
    context.textAlign = "center";
    context.textBaseline = "middle";
    for (const label of [...labels].sort((a, b) => labelOrder.indexOf(a.kind) - labelOrder.indexOf(b.kind))) {
      const clearance = label.clearance * this.camera.scale;
      const [x, y] = this.pixelOf(...label.at);
      const isName = label.kind === "name" || label.kind === "place";
      if ((isName && clearance < 6) || x < 0 || y < 0 || x > this.window[0] || y > this.window[1]) {
        continue;
      }
      const height = label.kind === "measure" ? 26 : 16;
      context.font = `${isName ? 400 : 600} ${label.kind === "measure" ? 19 : 12}px Inter, system-ui, sans-serif`;
      const width = context.measureText(label.text).width + 8;
      // A length stands clear of the finger that is dragging it.
      const away = clearance + height / 2 + (label.kind === "measure" ? 30 : 2);
      const offsets = label.kind === "badge" || label.kind === "place" ? [0] : isName ? [away, -away] : [-away, away];
      const left = Math.max(0, Math.min(x - width / 2, this.window[0] - width));
      const top = offsets
        .map((offset) => y + offset - height / 2)
        .find((at) => at >= 0 && !taken.some(([l, t, r, b]) => l < left + width && left < r && t < at + height && at < b));
      if (top !== undefined) {
        taken.push([left, top, left + width, top + height]);
        const isFilled = label.kind === "badge" || label.kind === "counter";
        context.fillStyle = isFilled ? label.colour : label.kind === "place" ? "#16181a66" : "#16181acc";
        context.fillRect(left, top, width, height);
        context.fillStyle = isFilled ? "#16181a" : label.colour;
        context.fillText(label.text, left + width / 2, top + height / 2 + 0.5);
      }
    }
  }
}
