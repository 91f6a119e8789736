// Mirrors the program's settings folder in IndexedDB, a file at a time. Emscripten's IDBFS mirrors a whole folder, so
// that with it each tab would delete the drawings of the others.
import { reasonOf, tell } from './message.js';
import { filesIn, isDraft } from './transfers.js';

export const CONFIG_HOME = '/Stored';
const FOLDER = `${CONFIG_HOME}/chromalife`;
const DRAWINGS = `${FOLDER}/recovery/`;
const LOCKS = `${FOLDER}/recovery-locks/`;
const STORE = 'files';
/** After a reload, the page that went may hold its locks for a moment longer. */
const HANDOVER_MS = 1000;

/**
 * @template Result
 * @param {IDBRequest<Result>} request
 * @returns {Promise<Result>}
 */
function resultOf(request) {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error ?? new Error('no reason given'));
  });
}

/**
 * As on the desktop, a drawing belongs to one running program, and no other may offer or discard it. Returns whether
 * it is this one's now, for as long as the page lasts. A page that is not served securely has no locks.
 * @param {string} path
 * @param {LockOptions} options
 * @returns {Promise<boolean>}
 */
function claim(path, options) {
  if (!isSecureContext) return Promise.resolve(true);
  return new Promise((resolve) => {
    const hold = (/** @type {Lock | null} */ lock) => {
      resolve(lock !== null);
      return lock && new Promise(() => {});
    };
    navigator.locks.request(path, options, hold).catch(() => resolve(false));
  });
}

export class Storage {
  #files;
  /** @type {IDBDatabase | null} */
  #database = null;
  /** @type {Map<string, number>} The version of each file that was last loaded or stored. */
  #mirrored = new Map();
  #failure = '';
  /** Whether a write has failed, so that the next must be of every file. */
  #behind = false;
  #warned = false;

  /** @param {import('./chromalife.js').FileSystem} files */
  constructor(files) {
    this.#files = files;
    files.mkdirTree(FOLDER);
  }

  /**
   * A failure is not told until there is a drawing that it puts at risk.
   * @param {string | null} ownDrawing The one that this tab had before it was reloaded.
   */
  async load(ownDrawing) {
    try {
      await this.#open();
      const wait = () => ({ signal: AbortSignal.timeout(HANDOVER_MS) });
      await this.#read((path) => claim(path, path === ownDrawing ? wait() : { ifAvailable: true }));
    } catch (error) {
      this.#failure = reasonOf(error);
    }
  }

  async #open() {
    const opening = indexedDB.open('chromalife', 1);
    opening.onupgradeneeded = () => opening.result.createObjectStore(STORE, { keyPath: 'path' });
    this.#database = await resultOf(opening);
    // A browser may close it, as when the site's data is cleared.
    this.#database.onclose = () => {
      this.#behind = true;
      this.#open().catch((/** @type {unknown} */ error) => this.#warn(error));
    };
  }

  /** Takes up what other tabs have stored meanwhile, so that a change of the settings here does not undo theirs. */
  async refresh() {
    await this.#read(() => Promise.resolve(false));
  }

  /** @param {string} path */
  has(path) {
    return this.#mirrored.has(path);
  }

  /** Starts to store what the program has written or removed since the last call. */
  save() {
    const present = filesIn(this.#files, FOLDER).filter((path) => !isDraft(path) && !path.startsWith(LOCKS));
    const written = present.filter((path) => this.#mirrored.get(path) !== this.#versionOf(path));
    const remaining = new Set(present);
    const removed = [...this.#mirrored.keys()].filter((path) => !remaining.has(path));
    if (written.length + removed.length === 0) return;
    for (const path of written) {
      if (path.startsWith(DRAWINGS) && !this.has(path)) void claim(path, {});
      this.#mirrored.set(path, this.#versionOf(path));
    }
    for (const path of removed) this.#mirrored.delete(path);
    try {
      this.#write(this.#behind ? present : written, removed);
    } catch (error) {
      this.#behind = true;
      if (written.some((path) => path.startsWith(DRAWINGS))) this.#warn(error);
    }
  }

  /**
   * @param {string[]} written
   * @param {string[]} removed
   */
  #write(written, removed) {
    if (this.#database === null) throw new Error(this.#failure);
    const transaction = this.#database.transaction(STORE, 'readwrite');
    transaction.oncomplete = () => (this.#warned = false);
    transaction.onabort = () => {
      this.#behind = true;
      this.#warn(transaction.error);
    };
    this.#behind = false;
    const store = transaction.objectStore(STORE);
    for (const path of removed) store.delete(path);
    for (const path of written) {
      store.put({ path, bytes: this.#files.readFile(path), time: this.#files.stat(path).mtime.getTime() });
    }
    transaction.commit(); // The page may be about to go.
  }

  /** @param {(path: string) => Promise<boolean>} wantsDrawing */
  async #read(wantsDrawing) {
    if (this.#database === null) return;
    const request = this.#database.transaction(STORE).objectStore(STORE).getAll();
    const stored = await resultOf(
      /** @type {IDBRequest<{path: string, bytes: Uint8Array, time: number}[]>} */ (request),
    );
    for (const { path, bytes, time } of stored) {
      if (path.startsWith(DRAWINGS) && !(await wantsDrawing(path))) continue;
      if (this.#files.analyzePath(path).exists && this.#files.stat(path).mtime.getTime() >= time) continue;
      this.#files.mkdirTree(path.slice(0, path.lastIndexOf('/')));
      this.#files.writeFile(path, bytes);
      this.#files.utime(path, time, time);
      this.#mirrored.set(path, this.#versionOf(path));
    }
  }

  /**
   * The program never changes a file, but puts another in its place.
   * @param {string} path
   */
  #versionOf(path) {
    return this.#files.stat(path).ino;
  }

  /** @param {unknown} error */
  #warn(error) {
    if (this.#warned) return;
    this.#warned = true;
    tell(
      'Your drawing will not survive a reload',
      `This browser does not store it (${reasonOf(error)}). Save it to keep it.`,
    );
  }
}
