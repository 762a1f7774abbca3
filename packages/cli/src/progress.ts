/** A run that is over sooner needs no sign of life. */
const QUIET_MS = 1000;
const REDRAW_MS = 100;

/** One line on a terminal that says how far a long run is. */
export class Progress {
  #due = performance.now() + QUIET_MS;
  #isShown = false;

  readonly show = (activity: string, done: number, total: number): void => {
    if (!process.stderr.isTTY || performance.now() < this.#due) return;
    this.#due = performance.now() + REDRAW_MS;
    this.#isShown = true;
    process.stderr.write(`\r${activity}: ${done} of ${total}`);
    process.stderr.clearLine(1);
  };

  clear(): void {
    if (!this.#isShown) return;
    process.stderr.write('\r');
    process.stderr.clearLine(1);
  }
}
