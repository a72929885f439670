// Every edit goes through here. It is stored in the browser first, and forgotten only once the server has it.
import { post, randomId } from "../../js/requests.js";

const BATCH_SIZE = 50;
const PATIENCE_MS = 20_000;
const LONGEST_PAUSE_MS = 8_000;
const TROUBLES = { 401: "signed-out", 403: "signed-out", 404: "gone" };
// Sending the same again would never help.
const UNREADABLE = [400, 413];

const inOrderMade = (a, b) => a.made - b.made || a.sequence - b.sequence;
const timeout = (ms) => new Promise((_, reject) => setTimeout(reject, ms));

/** Fires "change" when `state`, `pending`, `refused` or `status` may have changed. */
export class EditQueue extends EventTarget {
  #client = randomId();
  #sequence = 0;
  #edits = new Map();
  #listeners = new Map();
  #sending = [];
  #busy = false;
  #stale = false;
  #batchSize = BATCH_SIZE;
  #failures = 0;
  #timer;
  trouble = null;

  constructor(address, storagePrefix, state) {
    super();
    Object.assign(this, { address, storagePrefix, state });
    addEventListener("online", () => this.sync());
    document.addEventListener("visibilitychange", () => this.sync());
    // Another tab forgets an edit when the server has taken it.
    addEventListener("storage", ({ key, newValue }) => key?.startsWith(storagePrefix) && !newValue && this.sync());
    addEventListener("beforeunload", (event) => this.pending.some((edit) => edit.unstored) && event.preventDefault());
    this.#adoptStored();
    if (this.pending.length) this.sync();
  }

  get pending() {
    return [...this.#edits.values()].filter((edit) => !edit.refusal).sort(inOrderMade);
  }

  get refused() {
    return [...this.#edits.values()].filter((edit) => edit.refusal);
  }

  get status() {
    return this.trouble ?? (this.pending.length ? "saving" : "saved");
  }

  /** Resolves to the edit once it is saved, or has a `refusal`. Typing passes a pause, and replaces its last edit. */
  add(operation, { base = this.state.revision, pause = 0 } = {}) {
    const last = this.pending.at(-1);
    const supersedes = pause && last?.client === this.#client && last.operation.do === operation.do;
    const sequence = this.#sequence++;
    const key = `${this.storagePrefix}${this.#client}:${sequence}`;
    this.#keep({ key, client: this.#client, sequence, base, operation, made: Math.max(Date.now(), last?.made ?? 0) });
    if (supersedes && !this.#sending.includes(last)) this.forget(last);
    this.#syncAfter(pause);
    this.#announce();
    return new Promise((resolve) => this.#listeners.set(key, resolve));
  }

  forget(edit) {
    this.#edits.delete(edit.key);
    if (!edit.unstored) localStorage.removeItem(edit.key);
    this.#announce();
  }

  /** Sends what is pending, if anything, and learns how the deck now stands. */
  async sync() {
    this.#stale = true;
    if (this.#busy) return;
    this.#busy = true;
    clearTimeout(this.#timer);
    this.#adoptStored();
    do {
      this.#stale = false;
      this.#sending = this.pending.slice(0, this.#batchSize);
      this.trouble = await this.#send(this.#sending).catch(() => "offline");
      this.#sending = [];
      this.#announce();
    } while (!this.trouble && (this.#stale || this.pending.length));
    this.#busy = false;
    this.#failures = this.trouble ? this.#failures + 1 : 0;
    if (this.trouble) this.#syncAfter(Math.min(250 * 2 ** this.#failures, LONGEST_PAUSE_MS));
  }

  /** Resolves to the trouble, if there is any. */
  async #send(edits) {
    const reply = await Promise.race([post(this.address, edits), timeout(PATIENCE_MS)]);
    if (reply.ok) {
      const { state, refusals } = await reply.json();
      this.state = state;
      edits.forEach((edit, index) => this.#settle(edit, refusals[index]));
    } else if (!UNREADABLE.includes(reply.status) || !edits.length) {
      return TROUBLES[reply.status] ?? "offline";
    } else if (edits.length > 1) {
      // One unreadable edit must not take the others with it.
      this.#batchSize = 1;
    } else {
      this.#settle(edits[0], await reply.text());
    }
    return null;
  }

  #settle(edit, refusal) {
    if (refusal) {
      this.#keep(Object.assign(edit, { refusal }));
    } else {
      this.#edits.delete(edit.key);
      if (!edit.unstored) localStorage.removeItem(edit.key);
    }
    this.#listeners.get(edit.key)?.(edit);
    this.#listeners.delete(edit.key);
  }

  #keep(edit) {
    this.#edits.set(edit.key, edit);
    try {
      localStorage.setItem(edit.key, JSON.stringify(edit));
    } catch {
      edit.unstored = true;
    }
  }

  /** Edits left by a closed or reloaded page. If their own tab sends them too, the server ignores the repeat. */
  #adoptStored() {
    for (const [key, value] of storedItems()) {
      if (key.startsWith(this.storagePrefix) && !this.#edits.has(key)) this.#edits.set(key, JSON.parse(value));
    }
  }

  #syncAfter(ms) {
    clearTimeout(this.#timer);
    if (ms) this.#timer = setTimeout(() => this.sync(), ms);
    else this.sync();
  }

  #announce() {
    this.dispatchEvent(new Event("change"));
  }
}

/** A browser may be set to refuse storage. */
export function storedItems() {
  try {
    return Object.entries(localStorage);
  } catch {
    return [];
  }
}
