// The player's folder is in memory, with a copy of each file in IndexedDB. hge's own writes wait
// for that copy. Files that a game writes by itself are copied a moment later.
const PLAYER_FOLDER = "/player";

class GameStorage {
  database = null;
  stamps = new Map(); // of each file, when it was last stored

  // Without storage the game still starts, and each write is an error.
  async open(name) {
    const done = request => new Promise((resolve, reject) => {
      request.onsuccess = () => resolve(request.result);
      request.onerror = () => reject(request.error);
    });
    try {
      const request = indexedDB.open(`hge/${name}`, 1);
      request.onupgradeneeded = () => request.result.createObjectStore("files", {keyPath: "path"});
      const database = await done(request);
      this.stored = await done(database.transaction("files").objectStore("files").getAll());
      this.database = database;
    } catch (failure) {
      console.warn("Nothing can be saved in this browser:", failure);
    }
  }

  restore(files) {
    this.files = files;
    files.mkdirTree(PLAYER_FOLDER);
    for (const {path, bytes, time} of this.stored ?? []) {
      putFile(files, path, bytes);
      files.utime(path, time, time);
      this.stamps.set(path, this.stampOf(path));
    }
    this.stored = null;
    setInterval(() => this.catchUp(), 1000);
    addEventListener("pagehide", () => this.catchUp());
    document.addEventListener("visibilitychange", () => this.catchUp());
  }

  stampOf(path) {
    const {mtime, size, ino} = this.files.stat(path);
    return `${+mtime} ${size} ${ino}`;
  }

  // `copies` maps each path to the file that has its bytes now. Gives whether all was stored.
  change(copies, removals) {
    return new Promise(resolve => {
      const transaction = this.database.transaction("files", "readwrite");
      transaction.oncomplete = () => resolve(true);
      transaction.onabort = () => resolve(false);
      const store = transaction.objectStore("files");
      for (const [path, source] of copies)
        store.put({path, bytes: this.files.readFile(source), time: +this.files.stat(source).mtime});
      removals.forEach(path => store.delete(path));
    }).catch(() => false);
  }

  fullPath(path) {
    const names = [];
    for (const name of (path.startsWith("/") ? path : `${this.files.cwd()}/${path}`).split("/")) {
      if (name == "..")
        names.pop();
      else if (name && name != ".")
        names.push(name);
    }
    return `/${names.join("/")}`;
  }

  async move(from, to) {
    [from, to] = [from, to].map(path => path && this.fullPath(path));
    if (!(to ?? from).startsWith(`${PLAYER_FOLDER}/`) || (!to && !this.stamps.has(from)))
      return true;
    this.isBusy = true;
    const stored = await this.change(to ? [[to, from]] : [], [from]);
    this.isBusy = false;
    if (stored && to)
      this.stamps.set(to, this.stampOf(from));
    if (stored)
      this.stamps.delete(from);
    return stored;
  }

  listFiles(folder) {
    return this.files.readdir(folder).filter(name => name != "." && name != "..").flatMap(name => {
      const path = `${folder}/${name}`, {mode} = this.files.lstat(path);
      return this.files.isDir(mode) ? this.listFiles(path) : this.files.isFile(mode) ? [path] : [];
    });
  }

  catchUp() {
    if (!this.database || this.isBusy)
      return;
    const stamps = new Map(this.listFiles(PLAYER_FOLDER).map(path => [path, this.stampOf(path)]));
    const changed = [...stamps.keys()].filter(path => stamps.get(path) != this.stamps.get(path));
    const removed = [...this.stamps.keys()].filter(path => !stamps.has(path));
    this.stamps = stamps;
    if (changed.length || removed.length)
      this.change(changed.map(path => [path, path]), removed)
        .then(stored => stored || changed.forEach(path => this.stamps.set(path, "to try again")));
  }
}
