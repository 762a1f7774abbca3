const FIRST_CAPACITY = 64;

/** Numbers configurations in the order in which they are added. They lie in one array, since there can be millions. */
export class ConfigurationStore {
  size = 0;
  readonly #width: number;
  #cells: Int32Array;
  #hashes = new Int32Array(FIRST_CAPACITY);
  /** Open addressing. An entry is a configuration's number plus one. */
  #table = new Int32Array(2 * FIRST_CAPACITY);

  constructor(width: number) {
    this.#width = width;
    this.#cells = new Int32Array(width * FIRST_CAPACITY);
  }

  /** Valid until the next `add`. */
  at(number: number): Int32Array {
    return this.#cells.subarray(number * this.#width, (number + 1) * this.#width);
  }

  /** Its number, which is `size - 1` afterwards if it is new. */
  add(configuration: Int32Array): number {
    if (this.size === this.#hashes.length) this.#grow();
    const [width, cells, table] = [this.#width, this.#cells, this.#table];
    let hash = 0;
    for (let cell = 0; cell < width; cell++) {
      hash = Math.imul(hash ^ (configuration[cell] ?? 0), 0x9e3779b1);
      hash ^= hash >>> 15;
    }
    let place = hash & (table.length - 1);
    for (let entry = table[place]; entry; entry = table[(place = (place + 1) & (table.length - 1))]) {
      if (this.#hashes[entry - 1] !== hash) continue;
      let cell = 0;
      while (cell < width && cells[(entry - 1) * width + cell] === configuration[cell]) cell++;
      if (cell === width) return entry - 1;
    }
    cells.set(configuration, this.size * width);
    this.#hashes[this.size] = hash;
    table[place] = ++this.size;
    return this.size - 1;
  }

  #grow(): void {
    const doubled = (array: Int32Array): Int32Array<ArrayBuffer> => {
      const larger = new Int32Array(2 * array.length);
      larger.set(array);
      return larger;
    };
    this.#cells = doubled(this.#cells);
    this.#hashes = doubled(this.#hashes);
    const table = new Int32Array(2 * this.#table.length);
    for (let number = 0; number < this.size; number++) {
      let place = (this.#hashes[number] ?? 0) & (table.length - 1);
      while (table[place]) place = (place + 1) & (table.length - 1);
      table[place] = number + 1;
    }
    this.#table = table;
  }
}
