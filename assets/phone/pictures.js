const mostAtOnce = 3;
const mostKept = 160;

/** Tiles of terrain, and figures. Sandtable paints each when it is first wanted. */
export class Pictures {
  /**
   * @param {(request: object) => void} send
   * @param {() => void} arrived
   */
  constructor(send, arrived) {
    this.send = send;
    this.arrived = arrived;
    /** @type {Map<string, HTMLImageElement | null>} The last used is last. Null could not be painted. */
    this.kept = new Map();
    /** @type {Map<number, string>} */
    this.awaited = new Map();
    this.requests = 0;
  }

  /** For a new connection, whose numbers mean other things. */
  forget() {
    this.kept.clear();
    this.awaited.clear();
  }

  /**
   * @param {string} key
   * @param {object} [request] How to ask for it, if it is worth asking for.
   */
  get(key, request) {
    const image = this.kept.get(key);
    if (image !== undefined) {
      this.kept.delete(key);
      this.kept.set(key, image);
    } else if (request && this.awaited.size < mostAtOnce && ![...this.awaited.values()].includes(key)) {
      this.awaited.set(++this.requests, key);
      this.send({ picture: this.requests, ...request });
    }
    return image;
  }

  /**
   * @param {number} number
   * @param {string} uri
   */
  async take(number, uri) {
    const image = new Image();
    image.src = uri;
    const isSound = await image.decode().then(() => true, () => false);
    const key = this.awaited.get(number);
    if (key !== undefined) {
      this.awaited.delete(number);
      this.kept.set(key, isSound ? image : null);
      if (this.kept.size > mostKept) {
        this.kept.delete(this.kept.keys().next().value);
      }
      this.arrived();
    }
  }
}
