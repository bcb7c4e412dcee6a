export const FACES = [1, 2, 3, 4, 5, 6];

const TUMBLE_MS = 450;

/** Practice dice. Nothing rests on them, so the browser rolls them itself. */
export class Hand {
  faces = $state.raw<readonly number[]>([1, 2, 3]);
  rolling = $state(false);

  /** Calls `landed` once the dice are still. A press while they tumble does nothing. */
  roll(landed: (faces: readonly number[]) => void): void {
    if (this.rolling) return;
    this.rolling = true;
    const still = matchMedia('(prefers-reduced-motion: reduce)').matches;
    setTimeout(
      () => {
        this.faces = this.faces.map(() => 1 + Math.floor(Math.random() * FACES.length));
        this.rolling = false;
        landed(this.faces);
      },
      still ? TUMBLE_MS / 3 : TUMBLE_MS,
    );
  }
}
