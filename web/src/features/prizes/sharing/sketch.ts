export interface Style {
  font: string;
  color: string;
  align?: CanvasTextAlign;
}

/** A drawing whose height is known only once it is laid out. Sizing a canvas clears it. */
export class Sketch {
  readonly #canvas = document.createElement('canvas');
  readonly #pen: CanvasRenderingContext2D;
  /** From the back to the front. */
  readonly #shapes: (() => void)[] = [];
  readonly #words: (() => void)[] = [];

  constructor(readonly width: number) {
    const pen = this.#canvas.getContext('2d');
    if (!pen) throw new Error('The browser has no memory for a canvas');
    this.#pen = pen;
  }

  /** Safari has `roundRect` only from 16. */
  box(x: number, y: number, width: number, height: number, radius: number, color: string): void {
    const pen = this.#pen;
    const [right, bottom] = [x + width, y + height];
    this.#shapes.push(() => {
      pen.fillStyle = color;
      pen.beginPath();
      pen.moveTo(x + radius, y);
      pen.arcTo(right, y, right, bottom, radius);
      pen.arcTo(right, bottom, x, bottom, radius);
      pen.arcTo(x, bottom, x, y, radius);
      pen.arcTo(x, y, right, y, radius);
      pen.fill();
    });
  }

  measure(text: string, { font }: Style): number {
    this.#pen.font = font;
    return this.#pen.measureText(text).width;
  }

  /** One line, centred on `y`. It is set smaller if it is wider than `room`, and never cut. */
  line(text: string, x: number, y: number, room: number, style: Style): void {
    const pen = this.#pen;
    const scale = Math.min(1, room / this.measure(text, style));
    this.#words.push(() => {
      const { font, color: fillStyle, align: textAlign = 'left' } = style;
      Object.assign(pen, { font, fillStyle, textAlign, textBaseline: 'middle' });
      pen.setTransform(scale, 0, 0, scale, x, y);
      pen.fillText(text, 0, 0);
    });
  }

  /** As many lines as it takes, from `top` down. Gives the bottom of the last. */
  lines(text: string, x: number, top: number, room: number, step: number, style: Style): number {
    const lines: string[] = [];
    for (const word of text.split(' ')) {
      const longer = `${lines[lines.length - 1]} ${word}`;
      if (lines.length && this.measure(longer, style) <= room) lines[lines.length - 1] = longer;
      else lines.push(word);
    }
    lines.forEach((line, i) => this.line(line, x, top + step * (i + 0.5), room, style));
    return top + step * lines.length;
  }

  paint(height: number, paper: string): HTMLCanvasElement {
    Object.assign(this.#canvas, { width: this.width, height });
    this.#pen.fillStyle = paper;
    this.#pen.fillRect(0, 0, this.width, height);
    for (const draw of [...this.#shapes, ...this.#words]) draw();
    return this.#canvas;
  }
}
