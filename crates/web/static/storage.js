// The app's texts, in the browser's storage.
//
// Every text is written to localStorage, which takes it at once and shows it to every tab. So a
// move outlasts a tab that closes right after it. But there is little room there, so games then
// move on to IndexedDB, "the shelf", of which each tab has a copy in memory. A text in localStorage
// is always newer than one of its name on the shelf.
//
// A tab that takes texts out of localStorage changes a stamp there. By that the others know that
// their copies are behind, and they write no shelved game until they have caught up.

/** Other pages of the same site share the storage. */
const PREFIX = "ninefold/";
const STAMP = "ninefold-shelved";
const SESSION = "session.json";
/** In milliseconds: how soon a game is shelved, and how long the shelf may take to answer. */
const SHELVING_DELAY = 250;
const SHELF_PATIENCE = 15_000;
/** When more texts than this change at once, the app is told to read them all. */
const FEW = 8;

const isGame = (/** @type {string} */ name) => name.startsWith("games/");

/** A storage that the browser blocks holds nothing, and takes nothing. */
const local = {
  /**
   * @template T
   * @param {(storage: Storage) => T} use
   */
  try(use) {
    try {
      return use(localStorage);
    } catch {
      return null;
    }
  },

  get: (/** @type {string} */ key) => local.try((storage) => storage.getItem(key)),
  remove: (/** @type {string} */ key) => local.try((storage) => storage.removeItem(key)),

  /** @type {(key: string, text: string) => "done" | "full" | "blocked"} */
  set(key, text) {
    try {
      localStorage.setItem(key, text);
      return "done";
    } catch (error) {
      return refusal(error);
    }
  },

  names() {
    const keys = local.try(Object.keys) ?? [];
    return keys.filter((key) => key.startsWith(PREFIX)).map((key) => key.slice(PREFIX.length));
  },
};

/** @param {unknown} error */
function refusal(error) {
  return error instanceof Error && error.name === "QuotaExceededError" ? "full" : "blocked";
}

/**
 * Runs one transaction to its end. Each has a connection of its own, since a browser may close one
 * at any time.
 * @param {IDBTransactionMode} mode
 * @param {(shelf: IDBObjectStore) => void} use
 */
function onShelf(mode, use) {
  return new Promise((resolve, reject) => {
    setTimeout(reject, SHELF_PATIENCE);
    const opening = indexedDB.open("ninefold", 1);
    opening.onupgradeneeded = () => opening.result.createObjectStore("texts");
    opening.onerror = () => reject(opening.error);
    opening.onsuccess = () => {
      try {
        const transaction = opening.result.transaction("texts", mode, { durability: "strict" });
        transaction.oncomplete = resolve;
        transaction.onabort = () => reject(transaction.error);
        use(transaction.objectStore("texts"));
      } catch (error) {
        reject(error);
      }
      opening.result.close();
    };
  });
}

// biome-ignore lint/correctness/noUnusedVariables: start.js uses it.
class Texts {
  /** @type {Map<string, string>} Each game as this tab last saw it, wherever that was. */
  #copy = new Map();
  /** @type {string | null | undefined} The stamp that the copy belongs to. */
  #stamp = null;
  /** @type {Set<string>} The games that this tab has to put on the shelf, and to take off it. */
  #due = new Set();
  #gone = new Set();
  #isPlanned = false;
  #isWorking = false;
  /** Whether a write was refused for what the work in hand will put right. */
  #isAwaited = false;
  /** @type {"full" | "blocked" | undefined} Why the last work failed. */
  #failure;
  /** @type {(name?: string) => void} */
  #onChange = () => {};
  #onKeep;

  /** @param {() => void} onKeep Called whenever a game or some progress is to be stored. */
  constructor(onKeep) {
    this.#onKeep = onKeep;
  }

  /** Reads the shelf. What earlier tabs and versions left in localStorage is shelved soon after. */
  async open() {
    await this.#catchUp().catch((error) => (this.#failure = refusal(error)));
    this.#due = new Set(local.names().filter(isGame));
    this.#workSoon();
  }

  /** Whether there are games on the shelf that this tab could not read. */
  isIncomplete() {
    return this.#isBehind() && this.#failure !== undefined;
  }

  /** @param {(name?: string) => void} onChange With no name, any text may have changed. */
  watch(onChange) {
    this.#onChange = onChange;
    const changed = new Set();
    const report = () => {
      const names = changed.size > FEW ? [undefined] : [...changed];
      changed.clear();
      for (const name of names) onChange(name);
    };
    window.addEventListener("storage", ({ key, newValue }) => {
      // An event with no key means that all was cleared.
      if (key === null || key === STAMP) {
        this.#stamp = undefined;
        this.#work();
      } else if (key.startsWith(PREFIX)) {
        const name = key.slice(PREFIX.length);
        // The tab that is playing a game shelves it, so no other removes it in the middle of a move.
        if (newValue !== null) this.#due.delete(name);
        if (changed.size === 0) setTimeout(report);
        changed.add(name);
      }
    });
  }

  names() {
    return [...local.names(), ...this.#copy.keys()];
  }

  /** @param {string} name */
  get(name) {
    const text = local.get(PREFIX + name);
    // The app reads this one before each event. A sleeping tab may have missed the stamp's event.
    if (name === SESSION && this.#isBehind()) this.#workSoon();
    if (text !== null && isGame(name)) this.#copy.set(name, text);
    return text ?? this.#copy.get(name);
  }

  /**
   * Writes `text`, if the text of this name is still `old`.
   * @param {string} name
   * @param {string | undefined} old
   * @param {string} text
   */
  swap(name, old, text) {
    if (name !== SESSION && name !== "settings.json") this.#onKeep();
    if (this.get(name) !== old) return "outdated";
    const isUnknown = isGame(name) && this.#isBehind() && local.get(PREFIX + name) === null;
    const outcome = isUnknown ? (this.#failure ?? "blocked") : local.set(PREFIX + name, text);
    if (outcome === "done" && isGame(name)) {
      this.#copy.set(name, text);
      this.#gone.delete(name);
      this.#due.add(name);
      this.#workSoon();
    } else if (outcome !== "done" && !this.#isAwaited && (isUnknown || this.#canMakeRoom())) {
      this.#isAwaited = true;
      this.#work();
    }
    return outcome;
  }

  isBusy() {
    return this.#isAwaited && this.#failure === undefined;
  }

  /** @param {string} name */
  delete(name) {
    local.remove(PREFIX + name);
    if (!this.#copy.delete(name)) return;
    this.#gone.add(name);
    this.#workSoon();
  }

  /**
   * @param {string} name
   * @param {string} key Its new key in localStorage.
   */
  moveAside(name, key) {
    const outcome = local.set(key, this.get(name) ?? "");
    if (outcome === "done") this.delete(name);
    return outcome;
  }

  #isBehind() {
    return this.#stamp !== local.get(STAMP);
  }

  #canMakeRoom() {
    return this.#idle([...this.#due]).length > 0;
  }

  /**
   * The games that the session names stay in localStorage as well, since they change often.
   * @param {string[]} names
   */
  #idle(names) {
    const session = local.get(PREFIX + SESSION) ?? "";
    return names.filter((name) => !session.includes(name.replace(/.*\/|\..*/g, "")));
  }

  #workSoon() {
    if (this.#isPlanned) return;
    this.#isPlanned = true;
    setTimeout(() => {
      this.#isPlanned = false;
      this.#work();
    }, SHELVING_DELAY);
  }

  async #work() {
    if (this.#isWorking) return this.#workSoon();
    const [wasBehind, lastFailure] = [this.#isBehind(), this.#failure];
    this.#isWorking = true;
    try {
      if (wasBehind) await this.#catchUp();
      if (this.#due.size + this.#gone.size > 0) await this.#shelve();
      this.#failure = undefined;
    } catch (error) {
      this.#failure = refusal(error);
    }
    // After a second failure the app is left to try again in its own time.
    const hasCaughtUp = wasBehind && !this.#isBehind();
    const isNews = hasCaughtUp || (this.#isAwaited && !(lastFailure && this.#failure));
    this.#isWorking = this.#isAwaited = false;
    if (isNews) this.#onChange();
  }

  /** @returns {Promise<void>} */
  async #catchUp() {
    const stamp = local.get(STAMP);
    /** @type {IDBRequest[]} */
    let found = [];
    await onShelf("readonly", (shelf) => (found = [shelf.getAllKeys(), shelf.getAll()]));
    if (stamp !== local.get(STAMP)) return this.#catchUp();
    /** @type {string[][]} */
    const [names, texts] = found.map((request) => request.result);
    this.#copy = new Map(names.map((name, index) => [name, texts[index]]));
    for (const name of this.#gone) this.#copy.delete(name);
    // With a stamp there, a tab also notices when the site's data is cleared.
    if (stamp === null) local.set(STAMP, Texts.#newStamp());
    this.#stamp = local.get(STAMP);
  }

  async #shelve() {
    const [shelved, gone] = [new Map(), [...this.#gone]];
    await onShelf("readwrite", (shelf) => {
      // The texts are read only when it is this tab's turn, so none replaces a later one.
      shelf.getKey("").onsuccess = () => {
        try {
          for (const name of gone) shelf.delete(name);
          for (const name of this.#due) {
            const text = local.get(PREFIX + name);
            if (text === null) this.#due.delete(name);
            else shelved.set(name, text);
          }
          for (const [name, text] of shelved) shelf.put(text, name);
        } catch {
          shelf.transaction.abort();
        }
      };
    });
    for (const name of gone) this.#gone.delete(name);
    const idle = this.#idle([...shelved.keys()]);
    const leaving = idle.filter((name) => this.get(name) === shelved.get(name));
    if (leaving.length === 0) return;
    const [wasBehind, stamp] = [this.#isBehind(), Texts.#newStamp()];
    local.set(STAMP, stamp);
    for (const name of leaving) {
      local.remove(PREFIX + name);
      this.#due.delete(name);
    }
    // A storage that was full may have room for the stamp only now.
    local.set(STAMP, stamp);
    if (!wasBehind) this.#stamp = local.get(STAMP);
  }

  /** All have one length, so that one can replace another in a full storage. */
  static #newStamp() {
    return Math.random().toFixed(15);
  }
}
