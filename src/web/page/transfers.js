// Files on their way in and out. The program sees only its own file system, which is in memory: what the user gives it
// is put in one folder there, and whatever it writes to another is downloaded.
import { reasonOf, tell } from './message.js';

/** @typedef {import('./chromalife.js').FileSystem} FileSystem */

const UPLOADS = '/Uploads';
const DOWNLOADS = '/Downloads';
/** As platform::kMaxFileBytes. */
const MOST_BYTES = 200_000_000;

/**
 * Whether the file is one of platform::PendingFile's, and not yet whole.
 * @param {string} path
 */
export function isDraft(path) {
  return /\/\.chromalife-\w+\.part$/.test(path);
}

/**
 * The paths of all files in a folder and below it.
 * @param {FileSystem} files
 * @param {string} folder
 * @returns {string[]}
 */
export function filesIn(files, folder) {
  const paths = files.readdir(folder).flatMap((name) => (name === '.' || name === '..' ? [] : `${folder}/${name}`));
  return paths.flatMap((path) => (files.isDir(files.stat(path).mode) ? filesIn(files, path) : path));
}

export class Transfers {
  #files;

  /** @param {FileSystem} files */
  constructor(files) {
    this.#files = files;
    files.mkdirTree(UPLOADS);
    files.mkdirTree(DOWNLOADS);
    files.chdir(DOWNLOADS);
  }

  /**
   * Returns the path of the one to open, or null after a message. The others lie beside it, as a pattern's rule must.
   * @param {File[]} given
   */
  async upload(given) {
    // Rules stay, for patterns that come later.
    const isRule = (/** @type {string} */ name) => /\.(rule|table|tree)$/i.test(name);
    for (const path of filesIn(this.#files, UPLOADS)) if (!isRule(path)) this.#files.unlink(path);
    for (const file of given) {
      try {
        if (file.size > MOST_BYTES)
          throw new Error(`it is too large: the limit is ${MOST_BYTES.toLocaleString('en')} bytes`);
        this.#files.writeFile(`${UPLOADS}/${file.name}`, new Uint8Array(await file.arrayBuffer()));
      } catch (error) {
        tell(`${file.name} cannot be opened`, reasonOf(error));
        return null;
      }
    }
    const opened = given.find((file) => !isRule(file.name)) ?? given[0];
    return opened ? `${UPLOADS}/${opened.name}` : null;
  }

  downloadWhatWasWritten() {
    for (const path of filesIn(this.#files, DOWNLOADS).filter((each) => !isDraft(each))) {
      const link = document.createElement('a');
      link.download = path.slice(DOWNLOADS.length + 1);
      link.href = URL.createObjectURL(new Blob([this.#files.readFile(path)], { type: 'application/octet-stream' }));
      link.click();
      // Nothing tells when the browser has read it.
      setTimeout(() => URL.revokeObjectURL(link.href), 600_000);
      this.#files.unlink(path);
    }
  }
}
