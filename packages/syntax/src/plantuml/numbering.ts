import type { NumberingStatement } from './statements.ts';

/** The numbers that `autonumber` gives. The model has plain numbers, so those like `1.2.3` are left out. */
export class Numbering {
  #next = NaN;
  #step = 1;
  #running = false;

  obey({ action, numbers: [first, second] }: NumberingStatement): void {
    if (action === 'start')
      [this.#next, this.#step] = [/\D/.test(first ?? '') ? NaN : Number(first ?? 1), Number(second ?? 1)];
    else if (action === 'resume' && first !== undefined) this.#step = Number(first);
    if (action === 'inc') this.#next += 1;
    else this.#running = action !== 'stop';
  }

  take(): number | undefined {
    if (!this.#running) return undefined;
    const number = this.#next;
    this.#next += this.#step;
    return Number.isSafeInteger(number) ? number : undefined;
  }
}
