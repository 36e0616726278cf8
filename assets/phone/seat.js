import { Link } from "./link.js";
import { noLists, patchLists } from "./wire.js";

/** @typedef {import("./wire.js").Draft} Draft */
/** @typedef {import("./wire.js").Facts} Facts */
/** @typedef {import("./wire.js").Message} Message */
/** @typedef {import("./wire.js").Panel} Panel */
/** @typedef {import("./wire.js").Row} Row */

/**
 * @typedef {object} Screen
 * @property {(message: Message, before: Facts | null) => void} update `before` is null for the first.
 * @property {(why: string) => void} refuse
 * @property {(trouble: string) => void} trouble
 * @property {(isAsking: boolean, isSending: boolean) => void} wait
 */

/** The answer comes so soon that the second half of a double tap would press the next button. */
const doubleTap = 350;

/** What this phone knows of the game, and what it is in the middle of asking. */
export class Seat {
  /** @param {Screen} screen */
  constructor(screen) {
    this.screen = screen;
    /** @type {Facts | null} */
    this.facts = null;
    this.lists = noLists();
    /** @type {Panel} */
    this.panel = { draft: {}, rows: [], grips: [], drags: false, items: [], labels: [] };
    /** @type {Draft} */
    this.draft = {};
    this.run = "";
    this.asks = 0;
    this.isAsking = false;
    this.isDraftUnsent = false;
    this.isResting = false;
    /** @type {string | null} A button that was pressed while its panel was out of date. */
    this.wanted = null;
    /** @type {{order: {id: string, run: string, moment: number, command: object}, stays: boolean} | null} */
    this.pending = null;
    this.link = new Link((message) => this.take(message), screen.trouble, () => this.draft);
  }

  /**
   * One is asked at a time, so a drag sends only as many as are answered.
   * @param {Draft} draft
   */
  ask(draft) {
    this.draft = draft;
    this.isDraftUnsent = this.isAsking;
    if (!this.isAsking) {
      this.isAsking = true;
      this.link.send({ ask: ++this.asks, draft });
    }
    this.showWaiting();
  }

  /** @param {Row} row */
  press(row) {
    if (row.draft) {
      this.ask(row.draft);
    } else if (this.isAsking) {
      this.wanted = row.text;
    } else if (row.command) {
      this.send(row.command, Boolean(row.stays));
    }
  }

  /**
   * @param {object} command
   * @param {boolean} stays
   */
  send(command, stays) {
    if (!this.pending && this.facts && this.link.isUp) {
      const id = crypto.getRandomValues(new Uint32Array(3)).join("-");
      this.pending = { order: { id, run: this.run, moment: this.facts.moment, command }, stays };
      this.showWaiting();
      this.link.send(this.pending.order);
    }
  }

  /** @param {Message} message */
  take(message) {
    const before = this.facts;
    if (message.welcome) {
      this.run = message.welcome;
      this.lists = noLists();
      this.isAsking = true;
      this.wanted = null;
      // It may or may not have arrived. Its id keeps it from being done twice.
      if (this.pending) {
        this.link.send(this.pending.order);
      }
    }
    if (message.facts) {
      this.facts = /** @type {Facts} */ ({ ...before, ...message.facts });
    }
    patchLists(this.lists, message.lists || {});
    this.panel = message.panel || this.panel;
    this.screen.update(message, before);
    if (message.asked !== undefined) {
      this.isAsking = false;
      this.takeAnswer();
    } else if (message.panel && !this.isAsking) {
      this.draft = this.panel.draft;
    }
    if (this.pending && message.done === this.pending.order.id) {
      const { stays } = this.pending;
      this.pending = null;
      if (!stays) {
        this.isResting = true;
        setTimeout(() => {
          this.isResting = false;
          this.showWaiting();
        }, doubleTap);
      }
      message.error ? this.screen.refuse(message.error) : this.ask(stays ? { ...this.draft, dice: "" } : {});
    }
    this.showWaiting();
  }

  showWaiting() {
    this.screen.wait(this.isAsking, this.pending !== null || this.isResting);
  }

  takeAnswer() {
    if (this.isDraftUnsent) {
      this.ask(this.draft);
      return;
    }
    this.draft = this.panel.draft;
    const row = this.panel.rows.find((each) => each.command && each.text === this.wanted);
    this.wanted = null;
    if (row) {
      this.press(row);
    }
  }
}
