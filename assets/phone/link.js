/** @typedef {import("./wire.js").Message} Message */

const pingEvery = 4000;
const patience = 3000;

/** The secret comes after the link's #, and is at once taken off the screen. Each tab keeps its own. */
function takeSecret() {
  if (location.hash.length > 1) {
    sessionStorage.setItem("secret", location.hash.slice(1));
    localStorage.setItem("secret", location.hash.slice(1));
    history.replaceState(null, "", "/");
  }
  return sessionStorage.getItem("secret") || localStorage.getItem("secret") || "";
}

/** The connection to Sandtable, which mends itself. */
export class Link {
  /**
   * @param {(message: Message) => void} heard
   * @param {(trouble: string) => void} troubled
   * @param {() => object} draft What to take up again after a break.
   */
  constructor(heard, troubled, draft) {
    this.heard = heard;
    this.troubled = troubled;
    this.draft = draft;
    this.secret = takeSecret();
    /** @type {WebSocket | null} */
    this.socket = null;
    this.isUp = false;
    this.isDismissed = false;
    this.deadline = 0;
    this.connect();
    setInterval(() => this.check(), pingEvery);
    // A phone that has slept may have lost its socket without being told.
    document.addEventListener("visibilitychange", () => this.check());
    addEventListener("pageshow", () => this.check());
    addEventListener("online", () => this.check());
    addEventListener("hashchange", () => location.reload());
  }

  /** @param {object} message */
  send(message) {
    if (this.isUp && this.socket) {
      this.socket.send(JSON.stringify(message));
    }
  }

  connect() {
    const socket = new WebSocket(`ws://${location.host}/seat`);
    this.socket = socket;
    this.expectAnswer();
    socket.onopen = () => socket.send(JSON.stringify({ hello: this.secret, draft: this.draft() }));
    socket.onclose = () => this.lose();
    socket.onmessage = (event) => this.take(JSON.parse(event.data));
  }

  /** @param {Message} message */
  take(message) {
    this.stopExpecting();
    if (message.dismissed) {
      this.isDismissed = true;
      this.lose();
      this.troubled(`You have no seat: ${message.dismissed}.`);
      return;
    }
    this.isUp = this.isUp || Boolean(message.welcome);
    this.heard(message);
  }

  check() {
    if (document.hidden || this.isDismissed) {
      return;
    }
    if (!this.socket) {
      this.connect();
    } else if (this.isUp) {
      this.send({ ping: 1 });
      this.expectAnswer();
    }
  }

  expectAnswer() {
    this.deadline = this.deadline || setTimeout(() => this.lose(), patience);
  }

  stopExpecting() {
    clearTimeout(this.deadline);
    this.deadline = 0;
  }

  lose() {
    if (this.socket) {
      this.socket.onopen = this.socket.onclose = this.socket.onmessage = null;
      this.socket.close();
    }
    this.socket = null;
    this.isUp = false;
    this.stopExpecting();
    this.troubled("Out of touch with the table. Trying again…");
    setTimeout(() => this.check(), 1000);
  }
}
